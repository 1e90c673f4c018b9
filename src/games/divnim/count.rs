//! TopCoder's question: how many N, added to the board, win against an opponent who moves first?
//!
//! Exactly those with Ω(N) = T(board), where T is the balance of [Nim's theorem](crate::games::nim).

use super::nim_sum;
use crate::Result;
use crate::games::Play;
use crate::games::nim::NimSum;
use crate::omega::Histogram;

/// How many numbers win in each mode of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// When a player who cannot move loses.
    pub normal: u64,
    /// When a player who cannot move wins.
    pub misere: u64,
}

impl Counts {
    /// The counts for a board, given how many numbers have an Ω.
    pub(super) fn by_omega(sum: NimSum, numbers: impl Fn(u8) -> u64) -> Self {
        let count = |play| numbers(sum.balance(play) as u8);
        Self {
            normal: count(Play::Normal),
            misere: count(Play::Misere),
        }
    }
}

/// The Ω that a number must have so that, added to `board`, it wins against an opponent who moves
/// first. It is below 64. This factors each entry once.
///
/// # Errors
/// [`Error::ZeroOnBoard`](crate::Error::ZeroOnBoard).
pub fn winning_omega(board: &[u64], play: Play) -> Result<u8> {
    Ok(nim_sum(board)?.balance(play) as u8)
}

/// Counts the winning N among the numbers that `histogram` describes. This factors each entry once.
///
/// # Errors
/// [`Error::ZeroOnBoard`](crate::Error::ZeroOnBoard).
pub fn solve_histogram(histogram: &Histogram, board: &[u64]) -> Result<Counts> {
    let numbers = |omega| histogram[usize::from(omega) % histogram.len()];
    Ok(Counts::by_omega(nim_sum(board)?, numbers))
}
