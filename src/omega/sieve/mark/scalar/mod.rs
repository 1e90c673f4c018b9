//! The mark sieve without vectors, which works in words and a few registers.
//!
//! | File | Does |
//! |---|---|
//! | [`layout`] | divides the memory |
//! | [`marks`], [`differences`] | mark a span by whole classes of markers |
//! | [`cells`], [`short_division`] | sieve a segment by the small primes, and turn it into Ω |
//! | [`sieving`] | does those in turn, a step at a time |
//! | [`pass`] | prices that, and first finds the small primes that the table lacks |

mod cells;
mod differences;
mod layout;
mod marks;
mod pass;
mod short_division;
mod sieving;

pub(in crate::omega::sieve) use self::layout::{Layout, ample_bytes};
pub(in crate::omega::sieve) use self::pass::ScalarPass;
pub(in crate::omega::sieve) use self::sieving::Sieving;
