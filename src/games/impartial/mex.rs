//! The least value that a set lacks.

use crate::arena::List;
use crate::{Buffer, Result};

/// One bit for each value, up to the greatest that is in the set. So clearing it takes no time.
pub(super) struct Mex<'a>(List<'a, u32>);

/// Values stay below 2³¹, and so does any xor of them.
const MAX_WORDS: usize = 1 << 26;

impl<'a> Mex<'a> {
    pub(super) fn new(buffer: &mut Buffer<'a>, words: usize) -> Result<Self> {
        buffer.list(words.min(MAX_WORDS)).map(Self)
    }

    pub(super) fn clear(&mut self) {
        self.0.truncate(0);
    }

    /// A value that there is no room for is dropped. It could only matter to an answer for which
    /// there is no room either.
    #[inline]
    pub(super) fn insert(&mut self, value: u32) {
        let (index, bit) = ((value / u32::BITS) as usize, 1 << (value % u32::BITS));
        match self.0.get_mut(index) {
            Some(word) => *word |= bit,
            None => self.extend(index, bit),
        }
    }

    #[cold]
    fn extend(&mut self, index: usize, bit: u32) {
        let zeros = core::iter::repeat_n(0, index - self.0.len());
        let _ = zeros.chain([bit]).try_for_each(|word| self.0.push(word));
    }

    /// The answer, unless there is no room for it.
    pub(super) fn get(&self) -> Option<u32> {
        let full = self.0.iter().take_while(|&&word| word == u32::MAX).count();
        let ones = self.0.get(full).map_or(0, |word| word.trailing_ones());
        (full < self.0.capacity()).then(|| full as u32 * u32::BITS + ones)
    }
}
