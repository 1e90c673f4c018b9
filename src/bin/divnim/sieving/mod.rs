//! The commands that count prime factors: DivNim's, and `omega`.

mod cases;
mod job;
mod judge;
mod list;
mod omega;
mod prose;
mod resources;
mod solve;

use crate::advice::{self, Mode};
use crate::failure::Result;
use crate::number;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// DivNim: count the N from LO to HI that win when added to the board
    Solve(solve::Args),
    /// Count the numbers from LO to HI by Ω, their number of prime factors
    Omega(omega::Args),
    /// DivNim: say who wins on a board, and what to play
    Move {
        #[command(flatten)]
        mode: Mode,
        /// The numbers on the board, apart or as {12, 16, 29}
        #[arg(required = true)]
        board: Vec<String>,
    },
}

pub fn run(command: Command, out: &mut Output) -> Result<()> {
    match command {
        Command::Solve(args) => solve::run(args, out),
        Command::Omega(args) => omega::run(args, out),
        Command::Move { mode, board } => {
            let choice = divnim::best_move(&number::parse_list(&board)?, mode.play())?;
            advice::print(out, choice, mode.play())
        }
    }
}
