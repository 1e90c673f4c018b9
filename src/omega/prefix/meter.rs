//! Progress through a job whose length is only estimated.
//!
//! Work is charged in steps. A step is about one look-up in a table, and the factors that callers
//! apply are the rough cost of their loops in such steps. No loop runs for more than K stems, or
//! the insertions of one prime, without a charge.

use crate::arena::Plain;
use crate::{Buffer, Progress, Result, progress};

/// About 50 µs on a desktop core. Fewer would only add the cost of the calls.
const STEPS_PER_REPORT: usize = 1 << 16;

pub(super) struct Meter<'a> {
    progress: Option<&'a mut dyn Progress>,
    total: u64,
    reported: u64,
    unreported: usize,
}

impl<'a> Meter<'a> {
    pub fn new(progress: Option<&'a mut dyn Progress>, total: u64) -> Self {
        Self {
            progress,
            total,
            reported: 0,
            unreported: 0,
        }
    }

    #[inline(always)]
    pub fn advance(&mut self, steps: usize) -> Result<()> {
        self.unreported += steps;
        if self.unreported < STEPS_PER_REPORT {
            return Ok(());
        }
        self.reported += core::mem::take(&mut self.unreported) as u64;
        let done = self.reported.min(self.total - 1);
        progress::report(&mut self.progress, done, self.total)
    }

    /// Carves `len` zeros. That takes time too, as the memory may never have been touched.
    pub fn zeros<'b, T: Plain + Default>(
        &mut self,
        buffer: &mut Buffer<'b>,
        len: usize,
    ) -> Result<&'b mut [T]> {
        let zeros = buffer.slice(len, T::default())?;
        self.advance(size_of_val(zeros) / 4)?;
        Ok(zeros)
    }

    pub fn finish(mut self) -> Result<()> {
        progress::report(&mut self.progress, self.total, self.total)
    }
}
