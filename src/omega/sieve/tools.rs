//! What every method works with besides its memory.

use crate::omega::arithmetic::scale;
use crate::omega::kernel::Kernel;
use crate::omega::primes::eratosthenes::MAX_CHUNK;
use crate::omega::primes::{PrimeTable, wheel};
use crate::omega::window::Window;

#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub table: PrimeTable<'a>,
    pub kernel: Kernel,
}

impl Tools<'_> {
    /// The most bytes of the wheel to a step.
    pub fn chunk(&self) -> usize {
        if self.kernel.has_vectors() {
            MAX_CHUNK
        } else {
            4 << 10
        }
    }

    /// How many bytes of the wheel a step takes, from byte `first`, in sieving `window` by the
    /// numbers up to `last`. Small ones hit often, so fewer of them make a step.
    pub fn bytes_to_a_step(&self, first: usize, last: u32, window: Window) -> usize {
        let chunk = self.chunk();
        let by_hits = scale(first as u32, 16 * chunk as u32, window.width() as u32);
        let len = (by_hits as usize).max(1).min(chunk - first % chunk);
        len.min(wheel::bytes_to(last).saturating_sub(first))
    }
}
