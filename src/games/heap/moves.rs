//! Moves in a sum of heaps.

use super::{Replacement, Rule};
use crate::games::Choice;
use crate::{Error, Result};

/// A move that replaces one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Which heap changes, counting from 0.
    pub index: usize,
    /// The heap before the move.
    pub from: u64,
    /// The heaps that replace it.
    pub to: Replacement,
}

/// Checks that `rule` lets heap `index` be replaced by the heaps `to`, in any order. A 0 among them
/// is no heap. Linear in the lengths of the rule and of `to`.
///
/// # Errors
/// [`Error::NoSuchIndex`] or [`Error::IllegalMove`].
pub fn check_move(rule: &Rule, heaps: &[u64], index: usize, to: &[u64]) -> Result<()> {
    let &from = heaps.get(index).ok_or(Error::NoSuchIndex)?;
    let mut parts = to.iter().copied().filter(|&part| part > 0);
    let is_legal = match (parts.next(), parts.next(), parts.next()) {
        (rest, None, _) => rule.allows_rest(from, rest.unwrap_or(0)),
        (Some(a), Some(b), None) => rule.allows_split(from, a, b),
        _ => false,
    };
    is_legal.then_some(()).ok_or(Error::IllegalMove)
}

/// The winning move that follows `previous`, by index and then by replacement. `winning` gives a
/// heap's least winning replacement that is above a given one.
pub(super) fn next_winning(
    heaps: &[u64],
    previous: Option<Move>,
    mut winning: impl FnMut(u64, Option<Replacement>) -> Result<Option<Replacement>>,
) -> Result<Option<Move>> {
    let start = previous.map_or(0, |previous| previous.index);
    let mut above = previous.map(|previous| previous.to);
    for (index, &from) in heaps.iter().enumerate().skip(start) {
        if let Some(to) = winning(from, above.take())? {
            return Ok(Some(Move { index, from, to }));
        }
    }
    Ok(None)
}

/// The move to play, given the first `winning` move. Without one, the first of the tallest heaps
/// that can move gets its greatest replacement.
pub(super) fn choose(rule: &Rule, heaps: &[u64], winning: Option<Move>) -> Choice<Move> {
    if let Some(winning) = winning {
        return Choice::Winning(winning);
    }
    let mut losing: Option<Move> = None;
    for (index, &from) in heaps.iter().enumerate() {
        if losing.is_none_or(|tallest| from > tallest.from) {
            let to = rule.greatest_replacement(from);
            losing = to.map(|to| Move { index, from, to }).or(losing);
        }
    }
    losing.map_or(Choice::NoneLeft, Choice::Losing)
}
