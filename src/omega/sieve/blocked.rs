//! The logarithmic sieve, arranged for caches and vectors. See [`cell`] for the method.
//!
//! | Primes | How they are added | To |
//! |---|---|---|
//! | the smallest | as periodic patterns | a block of cells, which stays in the L1 cache |
//! | dense: below `FIRST_SPARSE` | as progressions that go on from block to block | the same |
//! | sparse: the rest | by [`sparse`] | a byte for each number of the segment, which then becomes Ω |

use super::cell::{self, ByteCell, Cell, Threshold};
use super::logarithmic::higher_powers;
use super::sparse;
use crate::arena::footprint;
use crate::omega::arithmetic::{Start, cube_root, square_root};
use crate::omega::kernel::pattern::{patterns, run_len};
use crate::omega::kernel::strided;
use crate::omega::primes::Primes;
use crate::omega::primes::batch::FIRST_SPARSE;
use crate::omega::window::Window;
use crate::{Buffer, Result};

/// Every prime power that divides one of these is added by a pattern. A pattern costs a load for
/// 32 cells, which beats crossing while the prime is small; but the patterns share the L1 cache
/// with the block, so small factors are paired with large ones to keep the periods short.
const PERIODS: [usize; 7] = [
    64 * 11,
    27 * 17,
    25 * 19,
    49 * 13,
    23 * 43,
    29 * 41,
    31 * 37,
];
const LAST_PATTERN_PRIME: u32 = 43;

patterns!(PATTERNS: Cell, PERIODS, |period, n| pattern_cell(n, period));

const RUN: usize = run_len::<Cell>();

/// Cells to a block. Longer blocks restart each stride less often, but must fit the L1 cache.
const BLOCK: usize = 112 * RUN;

/// A prime power that is crossed a block at a time: its next offset, its stride and its hit.
type Progression = [u32; 3];

/// The dense primes have no more powers than this below [`cell::LIMIT`].
const PROGRESSIONS: usize = 3327;

/// The bytes that [`sieve`] needs besides one for each number.
pub(super) const OVERHEAD: usize = {
    let lists = footprint::<Progression>(PROGRESSIONS);
    assert!(
        sparse::SCRATCH <= lists,
        "they take turns in the same bytes"
    );
    64 + footprint::<Cell>(BLOCK + RUN) + 3 + lists
};

const fn pattern_cell(n: usize, mut period: usize) -> Cell {
    let (mut cell, mut rest, mut prime) = (0, n, 2);
    while period > 1 {
        if !period.is_multiple_of(prime) {
            prime += 1;
            continue;
        }
        period /= prime;
        if rest.is_multiple_of(prime) {
            rest /= prime;
            cell += cell::hit(prime as u32);
        }
    }
    cell
}

/// Ω of each number in `segment`.
pub(super) fn sieve<'a>(
    segment: Window,
    mut buffer: Buffer<'a>,
    primes: &mut Primes<'_>,
) -> Result<&'a [u8]> {
    let width = segment.width() as usize;
    buffer.align::<64>();
    let block = buffer.slice::<Cell>(width.next_multiple_of(RUN).min(BLOCK) + RUN, 0)?;
    let words = buffer.slice::<[ByteCell; 4]>(width.div_ceil(4), [0; 4])?;
    sparse::cross(segment, words, buffer.reborrow(), primes)?;
    let byte_cells = words
        .as_flattened_mut()
        .get_mut(..width)
        .unwrap_or_default();
    let progressions = start_progressions(segment, byte_cells, buffer, primes)?;

    let threshold = Threshold::new(segment.lo());
    for (index, byte_cells) in byte_cells.chunks_mut(BLOCK).enumerate() {
        let (runs, _) = block.as_chunks_mut::<RUN>();
        let runs = runs
            .get_mut(..byte_cells.len().div_ceil(RUN))
            .unwrap_or_default();
        let start = segment.lo() + (index * BLOCK) as u64;
        primes.kernel.run(
            #[inline(always)]
            |_| PATTERNS.write(start, runs, 0, Cell::wrapping_add),
        );
        let cells = block.get_mut(..=byte_cells.len()).unwrap_or_default();
        cross_block(cells, progressions);
        primes.kernel.run(
            #[inline(always)]
            |_| finish(cells, byte_cells, threshold),
        );
    }
    Ok(byte_cells)
}

/// Lists the powers of the dense primes that no pattern has. Those of the sparse primes are
/// crossed at once.
fn start_progressions<'a>(
    segment: Window,
    byte_cells: &mut [ByteCell],
    mut buffer: Buffer<'a>,
    primes: &mut Primes<'_>,
) -> Result<&'a mut [Progression]> {
    let mut progressions = buffer.list(PROGRESSIONS)?;
    let (start, width) = (Start::new(segment.lo()), byte_cells.len());
    let last_with_powers = cube_root(segment.hi());
    let last_dense = square_root(segment.hi()).min(FIRST_SPARSE);
    let mut listed = Ok(());
    primes.for_each(last_dense.max(last_with_powers), |prime| {
        let mut add = |offset: usize, stride: usize| {
            if prime >= FIRST_SPARSE {
                cell::cross(byte_cells, offset, stride, cell::byte_hit(prime));
            } else if prime > LAST_PATTERN_PRIME
                || !PERIODS.iter().any(|period| period.is_multiple_of(stride))
            {
                let progression = [offset as u32, stride as u32, cell::hit(prime).into()];
                listed = listed.and(progressions.push(progression));
            }
        };
        if prime < FIRST_SPARSE {
            add(start.to_multiple(prime) as usize, prime as usize);
        }
        if prime <= last_with_powers {
            higher_powers(start, width, prime).for_each(|(offset, stride)| add(offset, stride));
        }
    })?;
    listed.map(|()| progressions.into_slice())
}

fn cross_block(block: &mut [Cell], progressions: &mut [Progression]) {
    for [offset, stride, hit] in progressions {
        *offset = strided::cross(block, *offset, *stride, *hit as Cell);
    }
}

/// Turns each byte cell into Ω.
#[inline(always)]
fn finish(cells: &[Cell], byte_cells: &mut [ByteCell], threshold: Threshold) {
    for (byte_cell, &cell) in byte_cells.iter_mut().zip(cells) {
        *byte_cell = threshold.omega(cell, *byte_cell);
    }
}

#[test]
fn every_power_of_a_dense_prime_has_room() {
    let primes = (2..u64::from(FIRST_SPARSE)).filter(|&n| (2..n).all(|d| n % d != 0));
    let powers: u32 = primes.map(|prime| cell::LIMIT.ilog(prime)).sum();
    assert!(powers as usize <= PROGRESSIONS, "{powers}");
}
