//! The prime table, and the stream of primes that a sieve draws from it and beyond it.

pub(super) mod batch;
pub(super) mod eratosthenes;
pub(super) mod wheel;

use core::fmt;

use self::wheel::Wheel;
use crate::omega::arithmetic::{cube_root, square_root};
use crate::omega::kernel::{Kernel, VECTORS};
use crate::progress::Tick;
use crate::{Buffer, Error, Result};

/// The most of the bitmap that is sieved at a time: it should stay in the L1 cache.
pub(super) const MAX_CHUNK: usize = 32 << 10;

/// The primes that a [`Sieve`](super::Sieve) needs, stored so that it does not find them anew for
/// every segment. A table is optional, read-only once built, and may be shared between threads.
#[derive(Clone, Copy)]
pub struct PrimeTable<'a> {
    pub(super) bitmap: &'a [u8],
    /// The first [batches](batch) of the bitmap, decoded.
    pub(super) kept: &'a [u16],
}

impl<'a> PrimeTable<'a> {
    pub(super) const EMPTY: Self = Self {
        bitmap: &[],
        kept: &[],
    };

    /// The recommended size in bytes for numbers up to `hi`, below 5 MiB.
    ///
    /// Every prime fits in √`hi` / 30 bytes. On x86-64 and aarch64 up to 170 KB more keep the first
    /// ones ready for vectors, which is an eighth faster. Above 1.5·10¹⁶ the size is ∛`hi` / 30.
    pub fn size(hi: u64) -> usize {
        const MAX: usize = 4 << 20;
        match wheel::bytes_to(square_root(hi)) {
            size @ ..=MAX if VECTORS => size + batch::kept_size(size),
            size @ ..=MAX => size,
            _ => wheel::bytes_to(cube_root(hi)),
        }
    }

    /// Stores the primes to √`hi`, or as many as fit, in time about linear in the bytes used.
    ///
    /// A table of any size serves any window: `hi` bounds only the work that is done here.
    pub fn new(buffer: impl Into<Buffer<'a>>, hi: u64) -> Self {
        Self::build(buffer.into(), square_root(hi.min(1 << 60)))
    }

    fn build(mut buffer: Buffer<'a>, limit: u32) -> Self {
        /// Enough of the bitmap to sieve the next 50 million numbers.
        const SEED: usize = 256;
        let len = wheel::bytes_to(limit).min(buffer.capacity::<u8>());
        let bitmap = buffer.slice(len, 0).unwrap_or_default();
        let (mut done, kernel) = (0, Kernel::best());
        while let Some((known, rest @ [_, ..])) = bitmap.split_at_mut_checked(done) {
            let len = rest.len().min(if done == 0 { SEED } else { MAX_CHUNK });
            eratosthenes::sieve(done, &mut rest[..len], known, kernel);
            done += len;
        }
        let kept = if VECTORS {
            batch::keep(bitmap, buffer, kernel)
        } else {
            &[]
        };
        Self { bitmap, kept }
    }
}

impl fmt::Debug for PrimeTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PrimeTable({} bytes)", self.bitmap.len())
    }
}

/// Primes from a table as far as that goes, and then sieved a chunk at a time.
pub(super) struct Primes<'a> {
    pub table: PrimeTable<'a>,
    /// Holds one chunk. It may be empty if the table has every prime that will be asked for.
    pub scratch: &'a mut [u8],
    pub kernel: Kernel,
    /// Called before each chunk, and by the sieves between their other steps.
    pub tick: &'a mut Tick<'a>,
}

impl Primes<'_> {
    /// Visits the bitmap from byte `first` to the byte that holds `limit`.
    #[inline(always)]
    pub fn for_each_chunk(
        &mut self,
        mut first: usize,
        limit: u32,
        mut visit: impl FnMut(Wheel<'_>) -> Result<()>,
    ) -> Result<()> {
        /// Bounds the time between ticks.
        const TABLE_CHUNK: usize = if usize::BITS < 64 { 1 << 10 } else { MAX_CHUNK };
        const {
            assert!(
                TABLE_CHUNK.is_multiple_of(batch::BYTES),
                "a kept batch is never cut"
            )
        };
        let end = wheel::bytes_to(limit);
        while first < end {
            (self.tick)()?;
            let bytes = match self.table.bitmap.get(first..) {
                Some(stored @ [_, ..]) => &stored[..stored.len().min(end - first).min(TABLE_CHUNK)],
                _ => self.generate(first, end - first)?,
            };
            visit(Wheel { first, bytes })?;
            first += bytes.len();
        }
        Ok(())
    }

    /// Visits the primes up to `limit` in ascending order.
    #[inline(always)]
    pub fn for_each(&mut self, limit: u32, mut visit: impl FnMut(u32)) -> Result<()> {
        self.for_each_chunk(0, limit, |chunk| {
            for prime in chunk.primes() {
                if prime > limit {
                    break;
                }
                visit(prime);
            }
            Ok(())
        })
    }

    fn generate(&mut self, first: usize, wanted: usize) -> Result<&[u8]> {
        let len = wanted.min(self.scratch.len());
        let bytes = &mut self.scratch[..len];
        eratosthenes::sieve(first, bytes, self.table.bitmap, self.kernel);
        (len > 0).then_some(&*bytes).ok_or(Error::BufferTooSmall)
    }
}
