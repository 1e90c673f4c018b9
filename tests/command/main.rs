//! The `divnim` command, run as its users run it.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod heap_games;
mod impartial;
mod judge;
mod manual;
mod memory;
mod sieving;
mod tree;
