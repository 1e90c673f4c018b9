//! The least value that a set lacks.

use crate::arena::List;
use crate::{Buffer, Result};

/// A value is in the set if its byte holds the current stamp, so a new stamp clears the set. Bits
/// would be smaller, but setting one has to wait for the one before it.
pub(super) struct Mex<'a> {
    marks: List<'a, u8>,
    stamp: u8,
}

impl<'a> Mex<'a> {
    pub(super) fn new(buffer: &mut Buffer<'a>, values: usize) -> Result<Self> {
        let marks = buffer.list(values)?;
        Ok(Self { marks, stamp: 1 })
    }

    pub(super) fn clear(&mut self) {
        self.stamp = self.stamp.checked_add(1).unwrap_or_else(|| {
            self.marks.truncate(0);
            1
        });
    }

    /// A value that there is no room for is dropped. It could only matter to an answer for which
    /// there is no room either.
    #[inline]
    pub(super) fn insert(&mut self, value: u32) {
        match self.marks.get_mut(value as usize) {
            Some(mark) => *mark = self.stamp,
            None => self.extend(value as usize),
        }
    }

    #[cold]
    fn extend(&mut self, value: usize) {
        let mut marks = core::iter::repeat_n(0, value - self.marks.len()).chain([self.stamp]);
        let _ = marks.try_for_each(|mark| self.marks.push(mark));
    }

    /// The answer, unless there is no room for it.
    pub(super) fn get(&self) -> Option<u32> {
        let held = self.marks.iter().take_while(|&&mark| mark == self.stamp);
        Some(held.count() as u32).filter(|&mex| (mex as usize) < self.marks.capacity())
    }
}
