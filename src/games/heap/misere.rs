//! Misère play, which Sprague–Grundy values do not decide in general. They do in these cases:
//!
//! - In a subtraction game whose least amount is s, heap n has value 1 exactly when heap n − s has
//!   value 0 (Ferguson). So every heap of value 0 that can move has an option of value 1. That is
//!   all that the proof for misère Nim asks of a pile, and the values play as piles.
//! - In `split`, every move turns a value of 0 into 1 or back, and the same holds.
//! - Under `take-divisor` a lone heap of 2 is lost, 3 and 4 are won, and 5 is lost. From there on an
//!   odd heap has only even options above 2, and an even one may take 1, as in normal play. The
//!   winning moves are the same too, once the heap exceeds 6.
//!
//! Everything else is searched.

use core::fmt;
use core::ops::ControlFlow;

use super::rule::{Kind, Rule};
use super::search::Search;
use super::{Move, Table, moves};
use crate::games::{Choice, Play, Player};
use crate::{Buffer, Progress, Result};

/// Decides the misère play of a rule exactly, or refuses.
///
/// A theorem covers every `take:` rule, `split`, and a lone heap under `take-divisor`. The costs and
/// limits are then those of a [`Table`].
///
/// Any other position is searched, in time and memory that grow with the number of positions that
/// it can lead to. Heaps that have no move do not count. The search refuses at once more than 100
/// tokens, or 65,535 under a rule that never splits. Otherwise it refuses when its buffer is full,
/// or on meeting a position too varied to be written in 62 bits, which takes over 100 tokens.
pub struct Misere<'a>(Method<'a>);

enum Method<'a> {
    Theorem(Table<'a>),
    Search(Search<'a>),
}

fn plays_as_nim(rule: &Rule) -> bool {
    matches!(rule.0, Kind::TakeRange(_) | Kind::TakeSet(_) | Kind::Split)
}

impl<'a> Misere<'a> {
    /// The bytes for positions of up to `tokens` in all. Constant time.
    ///
    /// Where a theorem covers the rule this is [`Table::size`]. For a search it is a
    /// recommendation, which suffices for every position of up to 53 tokens and stops growing
    /// at about 12 MiB. A smaller buffer often does, and a larger one reaches further.
    pub fn size(rule: &Rule, tokens: u64) -> usize {
        if plays_as_nim(rule) {
            Table::size(rule, tokens)
        } else {
            Search::size(rule, tokens)
        }
    }

    /// Prepares for positions of up to `tokens` in all. Where a theorem covers the rule, this is
    /// [`Table::new`] with `tokens` as `max_heap`, so a number that proves the period serves for
    /// every heap. A search only clears its buffer, and may reach beyond `tokens`.
    ///
    /// # Errors
    /// Those of [`Table::new`].
    pub fn new(
        buffer: impl Into<Buffer<'a>>,
        rule: &Rule,
        tokens: u64,
        progress: Option<&mut (dyn Progress + '_)>,
    ) -> Result<Self> {
        Ok(Self(if plays_as_nim(rule) {
            Method::Theorem(Table::new(buffer, rule, tokens, progress)?)
        } else {
            Method::Search(Search::new(buffer.into(), rule, tokens)?)
        }))
    }

    /// The most tokens that a search takes on under `rule`. Constant time.
    pub fn max_tokens(rule: &Rule) -> u64 {
        Search::max_tokens(rule)
    }

    /// The most positions that the search has room for, or 0 if a theorem covers the rule.
    pub fn max_positions(&self) -> u64 {
        match &self.0 {
            Method::Theorem(_) => 0,
            Method::Search(search) => search.max_positions(),
        }
    }

    /// The table, if a theorem covers the rule. Its values then play as the piles of misère Nim.
    pub fn table(&self) -> Option<&Table<'a>> {
        match &self.0 {
            Method::Theorem(table) => Some(table),
            Method::Search(_) => None,
        }
    }

    /// Who wins the sum of `heaps` in misère play. `progress` counts the positions that a search
    /// holds, out of those that it has room for.
    ///
    /// # Errors
    /// [`Error::HeapBeyondTable`](crate::Error::HeapBeyondTable),
    /// [`Error::SearchTooLarge`](crate::Error::SearchTooLarge) and
    /// [`Error::Cancelled`](crate::Error::Cancelled). Later calls are not affected.
    pub fn winner(
        &mut self,
        heaps: &[u64],
        progress: Option<&mut (dyn Progress + '_)>,
    ) -> Result<Player> {
        match &mut self.0 {
            Method::Theorem(table) => table.winner_as_nim(heaps, Play::Misere),
            Method::Search(search) => match lone_divisor_heap(search.rule(), heaps) {
                Some(table) => table.winner(heaps),
                None => search.winner(heaps, progress),
            },
        }
    }

    /// The move to play in misère play, chosen as [`Table::best_move`] chooses.
    ///
    /// # Errors
    /// Those of [`Misere::winner`].
    pub fn best_move(
        &mut self,
        heaps: &[u64],
        progress: Option<&mut (dyn Progress + '_)>,
    ) -> Result<Choice<Move>> {
        let mut first = None;
        self.winning_moves(heaps, progress, |winning| {
            first = Some(winning);
            ControlFlow::Break(())
        })?;
        let rule = match &self.0 {
            Method::Theorem(table) => table.rule(),
            Method::Search(search) => search.rule(),
        };
        Ok(moves::choose(rule, heaps, first))
    }

    /// Calls `visit` with every winning move in misère play, in the order of
    /// [`Table::winning_moves`], until it returns `Break`. That is no error.
    ///
    /// A search must decide the position after every move, so it may refuse where
    /// [`Misere::best_move`] answers. The moves that it visited until then are right.
    ///
    /// # Errors
    /// Those of [`Misere::winner`].
    pub fn winning_moves(
        &mut self,
        heaps: &[u64],
        progress: Option<&mut (dyn Progress + '_)>,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> Result<()> {
        let lone;
        let (table, play) = match &mut self.0 {
            Method::Theorem(table) => (&*table, Play::Misere),
            Method::Search(search) => {
                lone = lone_divisor_heap(search.rule(), heaps);
                match &lone {
                    Some(table) => (table, Play::Normal),
                    None => return search.winning_moves(heaps, progress, &mut visit),
                }
            }
        };
        let _ = table.winning_moves_as_nim(heaps, play)?.try_for_each(visit);
        Ok(())
    }
}

/// The table of normal play, if that decides `heaps` as the third case above says.
fn lone_divisor_heap(rule: &Rule, heaps: &[u64]) -> Option<Table<'static>> {
    let mut live = heaps.iter().filter(|&&heap| heap > 1);
    match (&rule.0, live.next(), live.next()) {
        (Kind::TakeDivisor, Some(7..), None) => Table::closed_form(rule),
        _ => None,
    }
}

impl fmt::Debug for Misere<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Misere").finish_non_exhaustive()
    }
}
