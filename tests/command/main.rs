//! The `divnim` command, run as its users run it.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod centipede;
mod efg;
mod heap_games;
mod impartial;
mod judge;
mod manual;
mod memory;
mod pictures;
mod sieving;
mod tree;
