//! The commands for Nim, the heap games, and Max and Min.

mod rule;

pub use rule::parse_rule;

use crate::failure::Result;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: &mut Output) -> Result<()> {
    match command {}
}
