//! The `divnim` command, run as its users run it.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod efg;
mod heap_games;
mod manual;
mod memory;
mod pictures;
mod sieving;
mod tree;
