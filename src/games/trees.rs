//! The games as rules from which a [`Tree`] is expanded.
//!
//! The tree has two players, of whom player 0 moves first. A leaf pays the winner 1 and the loser
//! −1. A position lists its heaps from largest to smallest, without empty ones, and moves that
//! lead to the same position are one move. The moves on a larger heap come first, and of those
//! the one that leaves least.
//!
//! Each function takes time linear in the nodes and words that it fills, after sorting the heaps
//! by insertion, which is quadratic unless they already fall.
//!
//! ```
//! use divnim::games::{Play, trees};
//! use divnim::tree::{Repeats, Tree};
//!
//! let mut buffer = [0_u8; Tree::size(2, 50, 250)];
//! let mut tree = Tree::new(&mut buffer, 2, 50)?;
//! trees::expand_heaps(&mut tree, &"split".parse().unwrap(), &[6], Play::Normal, Repeats::Expand)?;
//! let solution = tree.solve()?;
//! assert_eq!((solution.nodes().len(), solution.leaves()), (43, 11));
//! assert_eq!(solution.root().value(), [1, -1]);
//! # Ok::<(), divnim::Error>(())
//! ```

use core::iter;

use heapless::Vec;

use super::Play;
use super::heap::Rule;
use crate::omega::factor;
use crate::tree::{Moves, Repeats, Rules, Tree};
use crate::{Error, Result};

/// Fills an empty tree with Nim on `piles`.
///
/// # Errors
/// [`Error::TreeFull`], or [`Error::MalformedTree`] unless the tree is empty and has two players.
pub fn expand_nim(tree: &mut Tree<'_>, piles: &[u64], play: Play, repeats: Repeats) -> Result<()> {
    expand(tree, piles, play, repeats, &|pile, offer| {
        (0..pile).try_for_each(|less| offer(&[less]))
    })
}

/// Fills an empty tree with the game of `rule` on `heaps`.
///
/// # Errors
/// As for [`expand_nim`].
pub fn expand_heaps(
    tree: &mut Tree<'_>,
    rule: &Rule,
    heaps: &[u64],
    play: Play,
    repeats: Repeats,
) -> Result<()> {
    expand(tree, heaps, play, repeats, &|heap, offer| {
        rule.replacements(heap).try_for_each(|parts| offer(&parts))
    })
}

/// Fills an empty tree with DivNim on `board`, which is factored once. A 1 stays in its position.
/// The moves on a number with over 64 of them come in rising runs of 64.
///
/// # Errors
/// [`Error::ZeroOnBoard`], and as for [`expand_nim`].
pub fn expand_divnim(
    tree: &mut Tree<'_>,
    board: &[u64],
    play: Play,
    repeats: Repeats,
) -> Result<()> {
    if board.contains(&0) {
        return Err(Error::ZeroOnBoard);
    }
    let primes = primes_of(board)?;
    expand(tree, board, play, repeats, &|number, offer| {
        let mut divisors = divisors(number, &primes).filter(|&divisor| divisor != number);
        loop {
            let mut run = [0; 64];
            let slots = run.iter_mut().zip(&mut divisors);
            let len = slots.map(|(slot, divisor)| *slot = divisor).count();
            let Some(run @ [_, ..]) = run.get_mut(..len) else {
                return Ok(());
            };
            sort_falling(run);
            run.iter().rev().try_for_each(|&to| offer(&[to]))?;
        }
    })
}

/// Any subset of the board's primes can be played away, so 31 make more positions than a tree holds.
const MAX_PRIMES: usize = 30;

/// The primes that divide any number on the board, and so any number that play can reach.
fn primes_of(board: &[u64]) -> Result<Vec<u64, MAX_PRIMES>> {
    let mut primes = Vec::new();
    for &number in board {
        let unknown = primes.iter().fold(number, |rest, &prime| strip(rest, prime));
        for power in factor(unknown)?.iter() {
            primes.push(power.prime).map_err(|_| Error::TreeFull)?;
        }
    }
    Ok(primes)
}

/// `number` without its factors of `prime`.
fn strip(mut number: u64, prime: u64) -> u64 {
    while let Some(quotient) = divide(number, prime) {
        number = quotient;
    }
    number
}

fn divide(number: u64, by: u64) -> Option<u64> {
    number.checked_div(by).filter(|quotient| quotient * by == number)
}

/// The divisors of a product of `primes`, counted up like an odometer with a wheel for each prime.
fn divisors(number: u64, primes: &[u64]) -> impl Iterator<Item = u64> {
    iter::successors(Some(1), move |&(mut divisor)| {
        for &prime in primes {
            if divide(divide(number, divisor)?, prime).is_some() {
                return Some(divisor * prime);
            }
            divisor = strip(divisor, prime);
        }
        None
    })
}

/// Takes one list of heaps that a move may leave in place of a heap.
type Offer<'a> = &'a mut dyn FnMut(&[u64]) -> Result<()>;

/// Offers each replacement of a heap once.
type Replace<'a> = &'a dyn Fn(u64, Offer<'_>) -> Result<()>;

/// A game in which both players have the same moves, each on one heap.
struct Impartial<'a> {
    replace: Replace<'a>,
    play: Play,
}

impl Rules for Impartial<'_> {
    fn moves(&mut self, player: u32, position: &[u64], moves: &mut Moves<'_>) -> Result<()> {
        // Equal heaps have the same moves. Unequal ones never reach the same position, because
        // a move on the smaller leaves the larger where it is.
        let mut previous = None;
        for (index, &heap) in position.iter().enumerate() {
            if previous.replace(heap) != Some(heap) {
                (self.replace)(heap, &mut |parts| {
                    let others = position.iter().take(index);
                    let others = others.chain(position.iter().skip(index + 1));
                    add(moves, player ^ 1, others.chain(parts))
                })?;
            }
        }
        Ok(())
    }

    fn payoffs(&mut self, player: u32, _: &[u64], payoffs: &mut [i64]) -> Result<()> {
        let first_wins = (player == 0) == (self.play == Play::Misere);
        if let [first, second] = payoffs {
            (*first, *second) = if first_wins { (1, -1) } else { (-1, 1) };
        }
        Ok(())
    }
}

fn expand(
    tree: &mut Tree<'_>,
    heaps: &[u64],
    play: Play,
    repeats: Repeats,
    replace: Replace<'_>,
) -> Result<()> {
    if tree.players() != 2 {
        return Err(Error::MalformedTree);
    }
    let start = |root: &mut Moves<'_>| add(root, 0, heaps.iter());
    tree.expand_from(start, repeats, &mut Impartial { replace, play })
}

/// Adds a move to the position that `heaps` make.
fn add<'a>(moves: &mut Moves<'_>, player: u32, heaps: impl Iterator<Item = &'a u64>) -> Result<()> {
    let heaps = heaps.copied().filter(|&heap| heap > 0);
    moves.add_words(player, heaps).map(sort_falling)
}

/// Insertion sort: linear after a move, which leaves at most two heaps out of place.
fn sort_falling(numbers: &mut [u64]) {
    for next in 1..numbers.len() {
        for at in (0..next).rev() {
            match numbers.get_mut(at..) {
                Some([left, right, ..]) if *left < *right => core::mem::swap(left, right),
                _ => break,
            }
        }
    }
}
