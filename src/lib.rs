//! Exact solvers for games of perfect information, in memory that the caller provides.

#![no_std]
#![deny(unsafe_code)]

#[cfg(test)]
extern crate std;

mod arena;
mod error;
#[cfg(feature = "capi")]
mod ffi;
pub mod games;
pub mod omega;
mod progress;
pub mod tree;

pub use arena::Buffer;
pub use error::{Error, Result};
pub use games::divnim::{
    Counts, best_move, check_move, solve, solve_histogram, winner, winning_omega,
};
pub use progress::Progress;
