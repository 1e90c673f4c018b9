//! `divnim move`.

use super::mode::Mode;
use crate::failure::Result;
use crate::parse::number;
use crate::render::{Output, choice};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    mode: Mode,
    /// The numbers on the board, separately or as {12, 16, 29}
    #[arg(required = true)]
    board: Vec<String>,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let (board, play) = (number::list(&args.board.join(" "))?, args.mode.play());
    choice::write(divnim::best_move(&board, play)?, play, out)
}
