//! The sparse space of a splitting game, after Berlekamp, Conway and Guy.
//!
//! Fix a mask, and call a value *rare* if it shares an even number of bits with it, otherwise
//! *common*. Two common values have a rare xor. So a split of common value has a part of rare
//! value, and the few heaps of rare value, where they are few, yield every common option.
//!
//! Any mask gives the same values; a good one gives them sooner. Mask 0 makes every value rare,
//! and stands for a game with no sparse space.
//!
//! The rare options must still be found among the other splits. Those that need an infrequent value
//! would take long, so the first few heaps of every value are listed with the rare ones. Whatever
//! option is sought, some of them need only a frequent value as the other part.
//!
//! If all splits take amounts of one parity, the parity of the two parts' sum is known. Then the
//! parity of a heap can serve as one more bit of its value, and some games are sparse only so.

use super::Rule;
use crate::arena::{List, footprint};
use crate::invariant::Assured;
use crate::{Buffer, Result};

/// A shorter table is complete before a mask could pay for its memory.
const LEAST_LEN: usize = 2048;
/// A mask is used if at most one heap in this many is rare. Pairing with a rare heap costs about
/// as much as this many heaps add to a search through all splits.
const SPARSENESS: usize = 8;
/// How many heaps of each value are listed, if they are not rare. Each more makes it about e times
/// less likely that an option has to be searched for.
const SAMPLES: i32 = 4;
/// Bounds the memory for listed heaps, at 8 bytes each.
const MOST_LISTED: usize = 1 << 17;
/// Bounds the masks that are tried, at 4 bytes each.
const MOST_MASKS: usize = 1 << 14;

pub(super) struct Sparse<'a> {
    mask: usize,
    /// The parity of every amount that a split takes, if they agree.
    parity: Option<usize>,
    /// Heaps in rising order, each with its value. Unless the mask is 0, every rare one is here.
    listed: List<'a, [u32; 2]>,
    /// How many heaps have each value; while a mask is chosen, the score of each mask.
    /// The length is 0 or a power of two.
    counts: &'a mut [i32],
}

impl<'a> Sparse<'a> {
    /// How many listed heaps and masks a table of `len` values has room for.
    fn room(rule: &Rule, len: usize) -> (usize, usize) {
        if len < LEAST_LEN || !rule.can_split() {
            return (0, 0);
        }
        let masks = (len / 8).next_power_of_two();
        ((len / SPARSENESS).min(MOST_LISTED), masks.min(MOST_MASKS))
    }

    pub(super) fn size(rule: &Rule, len: usize) -> usize {
        let (listed, masks) = Self::room(rule, len);
        footprint::<[u32; 2]>(listed) + footprint::<i32>(masks)
    }

    pub(super) fn new(buffer: &mut Buffer<'a>, rule: &Rule, len: usize) -> Result<Self> {
        let (listed, masks) = Self::room(rule, len);
        let all_have = |&parity: &usize| rule.splits().all(|amount| amount as usize % 2 == parity);
        Ok(Self {
            mask: 0,
            parity: (0..2).find(all_have),
            listed: buffer.list(listed)?,
            counts: buffer.slice(masks, 0)?,
        })
    }

    /// The bits that a mask applies to.
    fn bits(&self, heap: usize, value: usize) -> usize {
        value << 1 | self.parity.map_or(0, |parity| (heap + parity) % 2)
    }

    /// Whether two parts of common value might give `heap` an option of this `value`.
    pub(super) fn is_rare(&self, heap: usize, value: usize) -> bool {
        let shared = self.bits(heap, value) & self.mask;
        shared.count_ones().is_multiple_of(2)
    }

    /// The listed heaps below `end`, each with its value.
    pub(super) fn listed_below(&self, end: usize) -> &[[u32; 2]] {
        let mut listed = &*self.listed;
        while let [earlier @ .., [heap, _]] = listed
            && *heap as usize >= end
        {
            listed = earlier;
        }
        listed
    }

    /// Takes note of the next heap. Heap 0 is never a part.
    pub(super) fn record(&mut self, heap: usize, value: u16) {
        let is_needed = self.mask != 0 && self.is_rare(heap, value.into());
        let is_sample = self.tally(value).is_some_and(|count| count <= SAMPLES);
        let is_listed = heap > 0 && (is_needed || is_sample);
        if is_listed && self.listed.push([heap as u32, value.into()]).is_err() {
            self.mask = 0;
        }
    }

    /// Counts one more heap of this `value`, and returns how many there are now.
    fn tally(&mut self, value: u16) -> Option<i32> {
        let count = self.counts.get_mut(usize::from(value))?;
        *count += 1;
        Some(*count)
    }

    /// Adopts the mask that makes the fewest of `values` rare. Linear in their number.
    pub(super) fn choose_mask(&mut self, values: &[u16]) {
        self.mask = self.best_mask(values).unwrap_or(0);
        self.listed.truncate(0);
        self.counts.fill(0);
        for (heap, &value) in values.iter().enumerate() {
            self.record(heap, value);
        }
    }

    /// The Walsh–Hadamard transform of the histogram scores every mask at once: it gives the number
    /// of rare heaps less the number of common ones.
    fn best_mask(&mut self, values: &[u16]) -> Option<usize> {
        let needed = (2 * usize::from(*values.iter().max()?) + 2).next_power_of_two();
        let masks = needed.min(self.counts.len());
        self.counts.get_mut(..masks)?.fill(0);
        for (heap, &value) in values.iter().enumerate() {
            let bits = self.bits(heap, value.into()) & masks.checked_sub(1)?;
            *self.counts.get_mut(bits)? += 1;
        }
        let scores = self.counts.get_mut(..masks)?;
        walsh_hadamard(scores);
        let (mask, &score) = scores.iter().enumerate().min_by_key(|&(_, score)| score)?;
        let rare = values.len().saturating_add_signed(score as isize) / 2;
        (rare <= values.len() / SPARSENESS).then_some(mask)
    }
}

/// In place. The length is a power of two.
fn walsh_hadamard(terms: &mut [i32]) {
    debug_assert!(terms.len().is_power_of_two());
    for bit in 0..terms.len().checked_ilog2().assured() {
        for low in (0..terms.len()).filter(|index| index >> bit & 1 == 0) {
            if let Ok([a, b]) = terms.get_disjoint_mut([low, low | 1 << bit]) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}
