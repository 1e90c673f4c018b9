//! Playing DivNim. No buffer is needed.

use super::{check_board, height, nim_sum};
use crate::games::{Choice, Move, Play, Player};
use crate::omega::factor;
use crate::{Error, Result};

/// Who wins DivNim on `board` with perfect play. It factors each entry once.
///
/// # Errors
/// [`Error::ZeroOnBoard`].
pub fn winner(board: &[u64], play: Play) -> Result<Player> {
    Ok(nim_sum(board)?.winner(play))
}

/// The move to play in DivNim. It factors each entry twice at most, and the one that moves again.
///
/// A winning move has the lowest index, and then the smallest result. A losing move takes the
/// largest prime out of the first entry with the most prime factors.
///
/// ```
/// use divnim::games::{Choice, Move, Play};
///
/// let winning = Move { index: 0, from: 12, to: 2 };
/// assert_eq!(divnim::best_move(&[12, 7], Play::Normal)?, Choice::Winning(winning));
/// # Ok::<(), divnim::Error>(())
/// ```
///
/// # Errors
/// [`Error::ZeroOnBoard`].
pub fn best_move(board: &[u64], play: Play) -> Result<Choice> {
    // The smallest divisor of a given height is the product of the smallest prime factors.
    let realise = |Move { index, to, .. }| -> Result<Move> {
        let &from = board.get(index).ok_or(Error::NoSuchIndex)?;
        let to = factor(from)?
            .with_multiplicity()
            .take(to as usize)
            .product();
        Ok(Move { index, from, to })
    };
    let heights = board.iter().copied().map(height);
    let mut choice = nim_sum(board)?.best_move(heights, play);
    if let Choice::Winning(chosen) | Choice::Losing(chosen) = &mut choice {
        *chosen = realise(*chosen)?;
    }
    Ok(choice)
}

/// Checks that entry `index` of a DivNim board may be replaced by `to`. Linear in the board.
///
/// # Errors
/// [`Error::ZeroOnBoard`], or why the move is illegal: [`Error::NoSuchIndex`],
/// [`Error::NotADivisor`], or [`Error::NotSmaller`] when `to` is the entry itself.
pub fn check_move(board: &[u64], index: usize, to: u64) -> Result<()> {
    check_board(board)?;
    let &from = board.get(index).ok_or(Error::NoSuchIndex)?;
    match from.checked_rem(to) {
        Some(0) if to < from => Ok(()),
        Some(0) => Err(Error::NotSmaller),
        _ => Err(Error::NotADivisor),
    }
}
