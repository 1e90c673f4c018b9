//! The games, one to a module, and the types that they share.

pub(crate) mod divnim;
pub mod heap;
pub mod impartial;
pub mod max_min;
pub mod nim;
mod outcome;
pub mod trees;

pub use outcome::{Choice, Move, Play, Player};
