//! TopCoder's question: how many N, added to the board, win against an opponent who moves first?
//!
//! Exactly those with Ω(N) = T(board), where T is the balance of [Nim's theorem](crate::games::nim).

use super::{check_board, nim_sum};
use crate::Result;
use crate::games::Play;
use crate::games::nim::NimSum;
use crate::omega::{Histogram, Sieve, Window};

/// How many numbers win in each mode of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// When a player who cannot move loses.
    pub normal: u64,
    /// When a player who cannot move wins.
    pub misere: u64,
}

impl Counts {
    fn read(histogram: &Histogram, sum: NimSum) -> Self {
        let count = |play| histogram[sum.balance(play) as usize % histogram.len()];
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
    Ok(Counts::read(histogram, nim_sum(board)?))
}

/// Counts the N in `window` that, added to `board`, win against an opponent who moves first.
///
/// The board may be of any length, and its entries may lie anywhere. The cost is that of sieving
/// the window and factoring the entries outside it.
///
/// ```
/// use divnim::omega::{Sieve, Window};
///
/// let mut buffer = [0_u8; Sieve::MIN_SIZE];
/// let mut sieve = Sieve::new(&mut buffer, None)?;
/// let counts = divnim::solve(&mut sieve, Window::new(10, 30)?, &[12, 16, 29, 24, 28])?;
/// assert_eq!((counts.normal, counts.misere), (6, 6));
/// # Ok::<(), divnim::Error>(())
/// ```
///
/// # Errors
/// [`Error::ZeroOnBoard`](crate::Error::ZeroOnBoard) or [`Error::Cancelled`](crate::Error::Cancelled).
pub fn solve(sieve: &mut Sieve<'_>, window: Window, board: &[u64]) -> Result<Counts> {
    check_board(board)?;
    // Factoring a board can cost more than the whole sieve, which finds most heights anyway.
    let read_off = sieve.has_few_segments(window);
    let (mut sum, mut unread) = (NimSum::default(), 0_usize);
    for &x in board {
        if read_off && window.contains(x) {
            unread += 1;
        } else {
            sum = sum.with(sieve.omega_before(window, x)?.into());
        }
    }
    let mut histogram = [0; _];
    sieve.for_each_segment(window, &mut |segment| {
        if unread > 0 {
            for omega in board.iter().filter_map(|&x| segment.get(x)) {
                sum = sum.with(omega.into());
                unread -= 1;
            }
        }
        if unread > 0 {
            return segment.tally(&mut histogram);
        }
        // The board is known, so only two entries of the histogram still matter.
        let [normal, misere] = [Play::Normal, Play::Misere].map(|play| sum.balance(play) as u8);
        for omega in normal.min(misere)..=normal.max(misere) {
            histogram[usize::from(omega) % 64] += segment.count(omega);
        }
    })?;
    Ok(Counts::read(&histogram, sum))
}
