//! A window that is being sieved, a step at a time. Every call on a sieve is a loop over this.

use super::Sieve;
use super::plan::Pass;
use crate::Result;
use crate::arena::recast;
use crate::invariant::Assured;
use crate::omega::reduction::Reduced;
use crate::omega::window::{Histogram, Window};

/// Ω of some consecutive numbers, in the sieve's own buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment<'a> {
    /// The first number, or for an empty segment the next to come.
    pub lo: u64,
    /// Entry i is Ω(`lo` + i).
    pub omegas: &'a [u8],
}

impl Segment<'_> {
    /// Ω(`n`), if `n` is in the segment.
    pub fn get(self, n: u64) -> Option<u8> {
        let offset = usize::try_from(n.checked_sub(self.lo)?).ok()?;
        self.omegas.get(offset).copied()
    }
}

/// The bytes that a ledger takes from the passes.
pub(super) const LEDGER: usize = size_of::<Histogram>();

pub(crate) struct Sweep {
    window: Window,
    /// How many of its numbers have been found.
    done: u64,
    pass: Option<Pass>,
    /// How many the pass has yet to find.
    left_in_pass: u32,
    /// Each stands for 2^`shift` of the caller's.
    shift: u8,
    has_ledger: bool,
}

impl Sweep {
    pub fn new(window: Window) -> Self {
        Self {
            window,
            done: 0,
            pass: None,
            left_in_pass: 0,
            shift: 0,
            has_ledger: false,
        }
    }

    pub fn of_reduced(reduced: Reduced) -> Self {
        Self {
            shift: reduced.shift,
            ..Self::new(reduced.window)
        }
    }

    /// A sweep that keeps a histogram for its caller in the buffer, empty at first.
    pub fn with_ledger(window: Window) -> Self {
        Self {
            has_ledger: true,
            ..Self::new(window)
        }
    }

    pub fn is_over(&self) -> bool {
        self.done == self.window.width()
    }

    pub fn shift(&self) -> u8 {
        self.shift
    }

    /// About how many numbers of the caller's window are done.
    pub fn done(&self) -> u64 {
        self.done << (self.shift % 64)
    }

    /// Reports to the sieve's listener, and then takes a step unless the sweep is over.
    pub fn next_segment<'a>(&mut self, sieve: &'a mut Sieve<'_>) -> Result<Option<Segment<'a>>> {
        sieve.report(self.done, self.window.width())?;
        Ok((!self.is_over()).then(|| self.step(sieve).0))
    }

    /// Takes a step, which must not be past the end. Returns what it found, and the ledger.
    /// Nothing else may use `sieve` between two steps.
    #[inline(never)]
    pub fn step<'a>(
        &mut self,
        sieve: &'a mut Sieve<'_>,
    ) -> (Segment<'a>, Option<&'a mut Histogram>) {
        let ahead = self.window.skip(self.done);
        let lo = ahead.lo();
        let reserved = if self.has_ledger { LEDGER } else { 0 };
        let is_first = self.pass.is_none();
        let pass = match &mut self.pass {
            Some(pass) if self.left_in_pass > 0 => pass,
            spent => {
                let pass = spent.insert(sieve.plan(ahead, reserved));
                self.left_in_pass = pass.width();
                pass
            }
        };
        let memory = sieve.workspace.front(reserved + pass.bytes());
        let (ledger, memory) = memory.split_at_mut_checked(reserved).assured();
        if is_first {
            ledger.fill(0);
        }
        let omegas = pass.step(lo, memory, &sieve.tools);
        self.left_in_pass -= omegas.len() as u32;
        self.done += omegas.len() as u64;
        (Segment { lo, omegas }, recast(ledger).first_mut())
    }
}
