//! The `divnim` command: it parses, calls the library and draws.

#![forbid(unsafe_code)]

mod advice;
mod bar;
mod failure;
mod games;
mod input;
mod number;
mod output;
mod tree;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Result;
use output::Output;

/// Solves games of perfect information exactly.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

const AFTER_HELP: &str = "\
Numbers may be typed as 1e12, 10^12-10^5, 2^64-1, 1_000_000 or 1000000000000LL.
Exit status: 0 for an answer, 2 for bad input, 1 for any other failure.";

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Games(games::Command),
    /// Solve a game tree by backward induction, and print or draw it
    Tree(tree::Args),
}

fn run(cli: Cli) -> Result<()> {
    let mut out = Output::new(cli.json);
    match cli.command {
        Command::Games(command) => games::run(command, &mut out),
        Command::Tree(args) => tree::run(args, &mut out),
    }?;
    out.finish()
}

fn main() -> ExitCode {
    run(Cli::parse()).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
