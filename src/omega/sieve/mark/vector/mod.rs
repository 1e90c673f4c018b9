//! The mark sieve with vectors.
//!
//! The memory holds the small primes that the table lacks, then the cells, then the marks. Marks
//! that have been read become cells, so the segments grow as the pass goes on.

mod cells;
mod layout;
mod marks;

pub(in crate::omega::sieve) use self::layout::ample_bytes;
use super::theorem::{Cell, Thresholds};
use crate::arena::recast;
use crate::invariant::Assured;
use crate::omega::kernel::Kernel;
use crate::omega::primes::PrimeTable;
use crate::omega::primes::eratosthenes;
use crate::omega::primes::wheel::{self, SPAN, Wheel};
use crate::omega::sieve::pace;
use crate::omega::window::Window;

#[derive(Clone, Copy)]
pub struct VectorPass {
    pub span: Window,
    /// The memory that it uses.
    pub bytes: usize,
    /// The most numbers to a segment.
    max_segment: u32,
    /// y, in bytes of the wheel.
    small: u32,
    /// z.
    last_marker: u32,
    /// With vectors, the markers are sifted by the primes up to this.
    depth: u16,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    /// Finding the small primes, from this byte of the wheel.
    Primes(u32),
    /// Marking, from this byte of the wheel.
    Marks(u32),
    /// Sieving the cells, after this many numbers.
    Cells(u32),
}

impl VectorPass {
    /// Takes a step. Returns Ω of the next numbers of the span, if it has found any.
    #[inline(never)]
    pub fn step<'a>(
        &mut self,
        memory: &'a mut [u8],
        table: &PrimeTable<'_>,
        kernel: Kernel,
    ) -> &'a [u8] {
        let (stored, small) = (table.bitmap, self.small as usize);
        let stored = &stored[..small.min(stored.len())];
        let found_len = small - stored.len();
        let (found, work) = memory
            .split_at_mut_checked(layout::whole_lines(found_len))
            .assured();
        let found = found.get_mut(..found_len).assured();
        let marks_at = work.len() - layout::mark_bytes(self.span.width() as u32);
        match self.stage {
            Stage::Primes(first) => {
                let rest = found.get_mut((first as usize).saturating_sub(stored.len())..);
                if let Some(chunk) = rest.assured().chunks_mut(pace::chunk(kernel)).next() {
                    let first = stored.len().max(first as usize);
                    eratosthenes::sieve(first, chunk, stored, kernel);
                    self.stage = Stage::Primes((first + chunk.len()) as u32);
                } else {
                    recast::<u8, u32>(work.get_mut(marks_at..).assured()).fill(0);
                    self.stage = self.marks_from(small);
                }
            }
            Stage::Marks(first) => {
                let (scratch, marks) = work.split_at_mut_checked(marks_at).assured();
                let next = self.mark(first as usize, recast(marks), scratch, table, kernel);
                self.stage = self.marks_from(next);
            }
            Stage::Cells(done) => {
                let primes = [(0, stored), (stored.len(), found)];
                let primes = primes.map(|(first, bytes)| Wheel { first, bytes });
                let unread = marks_at + done as usize / 8;
                let omegas = self.sieve(done, work, unread, primes, kernel);
                self.stage = Stage::Cells(done + omegas.len() as u32);
                return omegas;
            }
        }
        &[]
    }

    fn marks_from(&self, first: usize) -> Stage {
        match first < wheel::bytes_to(self.last_marker) {
            true => Stage::Marks(first as u32),
            false => Stage::Cells(0),
        }
    }

    /// Marks by the markers from byte `first` of the wheel. Returns the byte at which it stopped.
    fn mark(
        &self,
        first: usize,
        marks: &mut [u32],
        scratch: &mut [u8],
        table: &PrimeTable<'_>,
        kernel: Kernel,
    ) -> usize {
        let (span, last) = (self.span, self.last_marker);
        let len = pace::bytes_to_a_step(first, last, span, kernel);
        let depth = self.depth.into();
        let markers = table.chunk(first, len, scratch, depth, kernel);
        marks::mark(span, marks, markers, last, table, kernel);
        first + markers.bytes.len()
    }

    /// Sieves the segment after `done` numbers, in the part of `work` before the `unread` marks.
    fn sieve<'a>(
        &self,
        done: u32,
        work: &'a mut [u8],
        unread: usize,
        primes: [Wheel<'_>; 2],
        kernel: Kernel,
    ) -> &'a [u8] {
        let (cells, marks) = work.split_at_mut_checked(unread).assured();
        let (cells, marks) = (recast::<u8, Cell>(cells), recast::<u8, u32>(marks));
        let fit = cells.len().min(self.max_segment as usize) / layout::RUN * layout::RUN;
        let segment = self.span.skip(done.into()).head(fit as u64);
        let width = segment.width() as usize;
        let cells = cells
            .get_mut(..width.next_multiple_of(layout::RUN))
            .assured();
        debug_assert!(fit > 0 && marks.len() * 32 >= width);
        let thresholds = Thresholds::new(self.span, self.small * SPAN);
        cells::sieve(segment, cells, primes, kernel);
        cells::finish(cells, marks, thresholds, kernel);
        recast(cells).get(..width).assured()
    }
}
