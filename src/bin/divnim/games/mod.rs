//! The commands for Nim, the heap games, and Max and Min.

mod forecast;
mod heaps;
mod judge;
mod max_min;
mod misere;
mod nim;
mod rule;
mod table;
mod values;

pub use rule::parse_rule;

use crate::failure::Result;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Who wins Nim, and the move to play
    Nim(nim::Args),
    /// Who wins a take-away or splitting game, and the move to play
    #[command(after_help = rule::HELP)]
    Heaps(heaps::Args),
    /// The Sprague-Grundy values of a take-away or splitting game, and their period
    #[command(after_help = rule::HELP)]
    Values(values::Args),
    /// Who wins Max and Min (Codeforces 566G)
    MaxMin(max_min::Args),
}

pub fn run(command: Command, out: &mut Output) -> Result<()> {
    match command {
        Command::Nim(args) => nim::run(args, out),
        Command::Heaps(args) => heaps::run(args, out),
        Command::Values(args) => values::run(args, out),
        Command::MaxMin(args) => max_min::run(args, out),
    }
}
