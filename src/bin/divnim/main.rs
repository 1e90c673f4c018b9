//! The `divnim` command: it parses, calls the library and draws.

#![forbid(unsafe_code)]

mod advice;
mod bar;
mod failure;
mod games;
mod input;
mod memory;
mod number;
mod output;
mod sieving;
mod time_limit;
mod tree;

use std::ffi::OsString;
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
    Sieving(sieving::Command),
    #[command(flatten)]
    Games(games::Command),
    /// Solve a game tree by backward induction, and print or draw it
    Tree(tree::Args),
}

fn run(cli: Cli) -> Result<()> {
    let mut out = Output::new(cli.json);
    match cli.command {
        Command::Sieving(command) => sieving::run(command, &mut out),
        Command::Games(command) => games::run(command, &mut out),
        Command::Tree(args) => tree::run(args, &mut out),
    }?;
    out.finish()
}

/// No flag starts with a digit, so `-1,2` is a value. A space in front, which every parser trims,
/// makes clap see it so; `allow_hyphen_values` would swallow the flags after it too.
fn shield(word: OsString) -> OsString {
    match word.to_str() {
        Some(text) if matches!(text.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..]) => {
            format!(" {text}").into()
        }
        _ => word,
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse_from(std::env::args_os().map(shield));
    run(cli).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
