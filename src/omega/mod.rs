//! Ω(n), the number of prime factors of n with multiplicity.

mod factor;
mod montgomery;
mod primality;

pub use factor::{Factors, PrimePower, factor, omega};
