//! A set of numbers prime to 30 that can grow, and that gives the *rank* of any v at once: how
//! many members are at most v.
//!
//! It is a bitmap on the [wheel](crate::omega::primes::wheel), in words of 240 numbers and blocks
//! of 16 words. A count is the members in earlier blocks, plus those in earlier words of the
//! block, plus one population count. An insertion raises the counts of its own block with one
//! vector addition. The running total over blocks waits for [`RankedSet::settle`].

use core::iter;

use super::meter::Meter;
use crate::arena::footprint;
use crate::invariant::Assured;
use crate::omega::primes::wheel::{RESIDUES, SPAN};
use crate::{Buffer, Result};

/// The numbers that a word describes.
const WORD: u32 = 8 * SPAN;

/// The words in a block. More would shorten [`RankedSet::settle`], and lengthen an insertion.
const BLOCK: usize = 16;

/// For each bit of a word, the number that it stands for.
const NUMBERS: [u8; 64] = {
    let (mut numbers, mut bit) = ([0; _], 0);
    while bit < 64 {
        numbers[bit] = (bit / 8) as u8 * SPAN as u8 + RESIDUES[bit % 8];
        bit += 1;
    }
    numbers
};

/// For each number in a word, the bits that stand for it and for smaller numbers.
const UP_TO: [u64; WORD as usize] = {
    let (mut masks, mut n) = ([0; _], 1);
    while n < WORD as usize {
        let below: u64 = masks[n - 1];
        let is_on_wheel = NUMBERS[below.count_ones() as usize] as usize == n;
        masks[n] = if is_on_wheel { below << 1 | 1 } else { below };
        n += 1;
    }
    masks
};

/// For each word of a block, 1 for the words after it and 0 for the others.
const LATER: [[u16; BLOCK]; BLOCK] = {
    let (mut rows, mut word) = ([[0; _]; _], BLOCK - 1);
    while word > 0 {
        rows[word - 1] = rows[word];
        rows[word - 1][word] = 1;
        word -= 1;
    }
    rows
};

#[derive(Default)]
pub(super) struct RankedSet<'a> {
    words: &'a mut [u64],
    /// For each word, the members in earlier words of its block.
    before_word: &'a mut [[u16; BLOCK]],
    /// For each block, its members.
    in_block: &'a mut [u16],
    /// For each block, the members in earlier blocks, as of the last [`RankedSet::settle`].
    before_block: &'a mut [u32],
}

/// How many words and blocks reach `limit`.
fn lengths(limit: u32) -> (usize, usize) {
    let words = (limit / WORD) as usize + 1;
    (words, words.div_ceil(BLOCK))
}

impl<'a> RankedSet<'a> {
    pub fn size(limit: u32) -> usize {
        let (words, blocks) = lengths(limit);
        footprint::<u64>(words) + footprint::<u32>(blocks) + footprint::<u16>(blocks * (BLOCK + 1))
    }

    /// An empty set, with room for the numbers up to `limit`.
    pub fn new(buffer: &mut Buffer<'a>, limit: u32, meter: &mut Meter<'_>) -> Result<Self> {
        let (words, blocks) = lengths(limit);
        Ok(Self {
            words: meter.zeros(buffer, words)?,
            before_word: meter.zeros(buffer, blocks)?,
            in_block: meter.zeros(buffer, blocks)?,
            before_block: meter.zeros(buffer, blocks)?,
        })
    }

    /// Fills an empty set with the bitmap that `write` leaves in its bytes.
    pub fn fill(&mut self, write: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<()> {
        write(crate::arena::recast(self.words))?;
        let counts = self.before_word.iter_mut().zip(&mut *self.in_block);
        for (words, (before_word, in_block)) in self.words.chunks_mut(BLOCK).zip(counts) {
            for (word, before) in words.iter_mut().zip(before_word) {
                (*word, *before) = (u64::from_le(*word), *in_block);
                *in_block += word.count_ones() as u16;
            }
        }
        self.settle();
        Ok(())
    }

    /// Adds `factor` times each member of `other` from `first` to `last`, and returns how many
    /// that is. The products must be prime to 30, and new to the set.
    #[inline(always)]
    pub fn insert_multiples(
        &mut self,
        factor: u32,
        other: View<'_>,
        first: u32,
        last: u32,
    ) -> Option<usize> {
        let (words, before_word) = (&mut *self.words, &mut *self.before_word);
        let in_block = self.in_block.get_mut(..before_word.len())?;
        let mut inserted = 0;
        for member in other.members(first, last) {
            let (index, up_to) = place(factor * member);
            let (word, bit) = (words.get_mut(index)?, up_to ^ up_to >> 1);
            debug_assert_eq!(number(index, bit), factor * member);
            debug_assert_eq!(*word & bit, 0);
            *word |= bit;
            let (before, later) = (before_word.get_mut(index / BLOCK)?, LATER[index % BLOCK]);
            for (before, later) in before.iter_mut().zip(later) {
                *before += later;
            }
            *in_block.get_mut(index / BLOCK)? += 1;
            inserted += 1;
        }
        Some(inserted)
    }

    /// Makes the counts right again after insertions, and returns how many blocks it visited.
    pub fn settle(&mut self) -> usize {
        let mut members = 0;
        for (before, &within) in self.before_block.iter_mut().zip(&*self.in_block) {
            *before = members;
            members += u32::from(within);
        }
        self.in_block.len()
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        View {
            words: self.words,
            before_word: self.before_word.as_flattened(),
            before_block: self.before_block,
        }
    }
}

/// A settled set, for reading. A loop that has its own copy keeps it in registers.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    words: &'a [u64],
    before_word: &'a [u16],
    before_block: &'a [u32],
}

impl View<'_> {
    /// How many members are at most `v`.
    #[inline(always)]
    pub fn count(self, v: u32) -> Option<u32> {
        let (index, up_to) = place(v);
        // With equal lengths, one check serves both.
        let before_word = self.before_word.get(..self.words.len())?;
        let before = u32::from(*before_word.get(index)?) + self.before_block.get(index / BLOCK)?;
        Some(before + (self.words.get(index)? & up_to).count_ones())
    }

    /// The members from `first` to `last`, in ascending order. `first` is not 0.
    #[inline(always)]
    pub fn members(self, first: u32, last: u32) -> impl Iterator<Item = u32> {
        let (mut index, skipped) = place(first - 1);
        let words = self.words.get(..place(last).0 + 1).assured();
        let mut bits = words.get(index).copied().assured() & !skipped;
        iter::from_fn(
            #[inline(always)]
            move || {
                while bits == 0 {
                    index += 1;
                    bits = *words.get(index)?;
                }
                let member = number(index, bits);
                bits &= bits - 1;
                (member <= last).then_some(member)
            },
        )
    }
}

/// The number that the lowest of `bits` stands for, in the word at `index`.
#[inline(always)]
fn number(index: usize, bits: u64) -> u32 {
    index as u32 * WORD + u32::from(NUMBERS[bits.trailing_zeros() as usize % 64])
}

/// The index of the word that holds `n`, and its bits up to `n`.
#[inline(always)]
fn place(n: u32) -> (usize, u64) {
    ((n / WORD) as usize, UP_TO[(n % WORD) as usize])
}
