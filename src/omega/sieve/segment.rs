//! A sieved segment, and the counting of its values.

use crate::omega::kernel::{Kernel, VECTORS};
use crate::omega::window::{Histogram, Window};

/// Ω of each number in a part of a window.
#[derive(Clone, Copy)]
pub(crate) struct Segment<'a> {
    pub(super) window: Window,
    pub(super) omegas: &'a [u8],
    pub(super) kernel: Kernel,
}

impl Segment<'_> {
    /// Ω(n), if `n` is in the segment.
    pub fn get(self, n: u64) -> Option<u8> {
        let offset = usize::try_from(n.checked_sub(self.window.lo())?).ok()?;
        self.omegas.get(offset).copied()
    }

    /// How many numbers have this Ω.
    pub fn count(self, omega: u8) -> u64 {
        self.kernel.count(self.omegas, omega) as u64
    }

    /// Adds each number to `histogram`.
    pub fn tally(self, histogram: &mut Histogram) {
        /// A stretch stays in the L1 cache. Its largest Ω grows with the logarithm of its length.
        const STRETCH: usize = 2048;
        if !VECTORS {
            for &omega in self.omegas {
                histogram[usize::from(omega) % histogram.len()] += 1;
            }
            return;
        }
        // A vector compares 64 values at once, so a pass for each Ω beats an increment for each number.
        for stretch in self.omegas.chunks(STRETCH) {
            let mut left = stretch.len();
            for (total, omega) in histogram.iter_mut().zip(0..) {
                let count = self.kernel.count(stretch, omega);
                *total += count as u64;
                left -= count;
                if left == 0 {
                    break;
                }
            }
        }
    }
}
