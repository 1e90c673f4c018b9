//! The sparse space of a splitting game, after Berlekamp, Conway and Guy.
//!
//! Fix a mask, and call a value *rare* if it shares an even number of bits with it, otherwise
//! *common*. Two common values have a rare xor. So a split of common value has a part of rare
//! value, and the few heaps of rare value, where they are few, yield every common option.
//!
//! Any mask gives the same values; a good one gives them sooner. Mask 0 makes every value rare,
//! and stands for a game with no sparse space.
//!
//! If all splits take amounts of one parity, the parity of the two parts' sum is known. Then the
//! parity of a heap can serve as one more bit of its value, and some games are sparse only so.

use super::Rule;
use crate::arena::{List, footprint};
use crate::{Buffer, Result};

/// A shorter table is complete before a mask could pay for its memory.
const LEAST_LEN: usize = 2048;
/// A mask is used if at most one heap in this many is rare. Pairing with a rare heap costs about
/// as much as this many heaps add to a search through all splits.
const SPARSENESS: usize = 8;
/// Bounds the memory for rare heaps, at 8 bytes each.
const MOST_RARE: usize = 1 << 17;
/// Bounds the masks that are tried, at 4 bytes each.
const MOST_MASKS: usize = 1 << 14;

pub(super) struct Sparse<'a> {
    mask: usize,
    /// The parity of every amount that a split takes, if they agree.
    parity: Option<usize>,
    /// Each heap of rare value, in rising order, and that value. Empty under mask 0.
    rare: List<'a, [u32; 2]>,
    /// Room to score every mask. Its length is 0 or a power of two.
    scores: &'a mut [i32],
}

impl<'a> Sparse<'a> {
    /// How many rare heaps and masks a table of `len` values has room for.
    fn room(rule: &Rule, len: usize) -> (usize, usize) {
        if len < LEAST_LEN || !rule.can_split() {
            return (0, 0);
        }
        let masks = (len / 8).next_power_of_two();
        ((len / SPARSENESS).min(MOST_RARE), masks.min(MOST_MASKS))
    }

    pub(super) fn size(rule: &Rule, len: usize) -> usize {
        let (rare, masks) = Self::room(rule, len);
        footprint::<[u32; 2]>(rare) + footprint::<i32>(masks)
    }

    pub(super) fn new(buffer: &mut Buffer<'a>, rule: &Rule, len: usize) -> Result<Self> {
        let (rare, masks) = Self::room(rule, len);
        let all_have = |&parity: &usize| rule.splits().all(|amount| amount as usize % 2 == parity);
        Ok(Self {
            mask: 0,
            parity: (0..2).find(all_have),
            rare: buffer.list(rare)?,
            scores: buffer.slice(masks, 0)?,
        })
    }

    /// The bits that a mask applies to.
    fn bits(&self, heap: usize, value: usize) -> usize {
        value << 1 | self.parity.map_or(0, |parity| (heap + parity) % 2)
    }

    /// Whether two parts of common value might give `heap` an option of this `value`.
    pub(super) fn is_rare(&self, heap: usize, value: usize) -> bool {
        (self.bits(heap, value) & self.mask)
            .count_ones()
            .is_multiple_of(2)
    }

    /// The heaps of rare value below `end`, each with its value.
    pub(super) fn rare_below(&self, end: usize) -> &[[u32; 2]] {
        let last = self
            .rare
            .iter()
            .rposition(|&[heap, _]| (heap as usize) < end);
        last.and_then(|last| self.rare.get(..=last))
            .unwrap_or_default()
    }

    /// Takes note of the next heap.
    pub(super) fn record(&mut self, heap: usize, value: u16) {
        let is_listed = self.mask != 0 && heap > 0 && self.is_rare(heap, value.into());
        if is_listed && self.rare.push([heap as u32, value.into()]).is_err() {
            self.mask = 0;
            self.rare.truncate(0);
        }
    }

    /// Adopts the mask that makes the fewest of `values` rare. Linear in their number.
    pub(super) fn choose_mask(&mut self, values: &[u16]) {
        self.mask = self.best_mask(values).unwrap_or(0);
        self.rare.truncate(0);
        for (heap, &value) in values.iter().enumerate() {
            self.record(heap, value);
        }
    }

    /// The Walsh–Hadamard transform of the histogram scores every mask at once: it gives the number
    /// of rare heaps less the number of common ones.
    fn best_mask(&mut self, values: &[u16]) -> Option<usize> {
        let needed = (2 * usize::from(*values.iter().max()?) + 2).next_power_of_two();
        let masks = needed.min(self.scores.len());
        self.scores.get_mut(..masks)?.fill(0);
        for (heap, &value) in values.iter().enumerate() {
            let bits = self.bits(heap, value.into()) & masks.checked_sub(1)?;
            *self.scores.get_mut(bits)? += 1;
        }
        let scores = self.scores.get_mut(..masks)?;
        walsh_hadamard(scores);
        let (mask, &score) = scores.iter().enumerate().min_by_key(|&(_, score)| score)?;
        let rare = values.len().saturating_add_signed(score as isize) / 2;
        (rare <= values.len() / SPARSENESS).then_some(mask)
    }
}

/// In place. The length is a power of two.
fn walsh_hadamard(terms: &mut [i32]) {
    for bit in 0..terms.len().checked_ilog2().unwrap_or(0) {
        for low in (0..terms.len()).filter(|index| index >> bit & 1 == 0) {
            if let Ok([a, b]) = terms.get_disjoint_mut([low, low | 1 << bit]) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}
