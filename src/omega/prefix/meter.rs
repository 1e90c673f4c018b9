//! Progress through a job whose length is only estimated.

use crate::{Progress, Result, progress};

/// Bounds the time between two reports.
pub(super) const STEPS_PER_REPORT: usize = 1 << 16;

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

    pub fn finish(mut self) -> Result<()> {
        progress::report(&mut self.progress, self.total, self.total)
    }
}
