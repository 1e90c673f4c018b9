//! Ω over a window in short steps, for a caller with other duties.

use core::fmt;

use super::Sieve;
use super::sweep::{Segment, Sweep};
use crate::Result;
use crate::omega::window::Window;

/// A window that is sieved a step at a time. [`Sieve::segments`] makes one.
pub struct Segments<'s, 'a> {
    sieve: &'s mut Sieve<'a>,
    sweep: Sweep,
}

impl<'s, 'a> Segments<'s, 'a> {
    pub(super) fn new(sieve: &'s mut Sieve<'a>, window: Window) -> Self {
        let sweep = Sweep::new(window);
        Self { sieve, sweep }
    }

    /// Works for a short while, and returns the next segment, or `None` after the last. A segment
    /// is empty if the step has only prepared for later ones.
    ///
    /// # Errors
    /// [`Error::Cancelled`](crate::Error::Cancelled), before any work is done.
    pub fn step(&mut self) -> Result<Option<Segment<'_>>> {
        self.sieve.next_segment(&mut self.sweep)
    }
}

impl fmt::Debug for Segments<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Segments({} numbers done)", self.sweep.done())
    }
}
