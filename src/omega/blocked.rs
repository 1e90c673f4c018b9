//! The logarithmic sieve, arranged for caches and vectors. See [`cell`] for the method.
//!
//! | Strides | Hits in a block | How they are added |
//! |---|---|---|
//! | the smallest | several to a vector | as periodic patterns |
//! | up to `FIRST_SPARSE` | several | one block at a time, which stays in the L1 cache |
//! | the rest | few or none | by [`sparse`], across the whole segment |

use super::arithmetic::{Start, cube_root, square_root};
use super::cell::{self, Cell};
use super::logarithmic::higher_powers;
use super::pattern::{patterns, run_len};
use super::primes::Primes;
use super::sparse::{self, FIRST_SPARSE};
use super::window::Window;
use crate::arena::footprint;
use crate::{Buffer, Result};

/// Every prime power that divides one of these is added by a pattern. A pattern costs a load for
/// 32 cells, which beats crossing while the prime is small; a long period takes more cache.
const PERIODS: [usize; 9] = [
    32 * 27,
    25 * 49,
    121 * 13,
    17 * 19,
    23 * 29,
    31 * 37,
    41 * 43,
    47 * 53,
    59 * 61,
];
const LAST_PATTERN_PRIME: u32 = 61;

patterns!(PATTERNS: Cell, PERIODS, |period, n| pattern_cell(n, period));

const RUN: usize = run_len::<Cell>();

/// Cells to a block. Longer blocks restart each stride less often, but must fit the L1 cache.
const BLOCK: usize = 128 * RUN;

/// A prime power that is crossed a block at a time: its next offset, its stride and its hit.
type Progression = [u32; 3];

/// There are fewer prime powers than this below `FIRST_SPARSE`.
const PROGRESSIONS: usize = FIRST_SPARSE as usize / 6;

/// The bytes that [`sieve`] needs besides a cell for each number.
pub(super) const OVERHEAD: usize =
    footprint::<Progression>(PROGRESSIONS) + sparse::SCRATCH + footprint::<Cell>(RUN) + 64;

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
    let cells: &mut [Cell] = buffer.slice(width.next_multiple_of(RUN), 0)?;
    let sieved = cells.get_mut(..width).unwrap_or_default();
    sparse::cross(segment, sieved, buffer.reborrow(), primes)?;

    let mut progressions = buffer.list::<Progression>(PROGRESSIONS)?;
    let last_with_powers = cube_root(segment.hi());
    let last_dense = square_root(segment.hi()).min(FIRST_SPARSE);
    let start = Start::new(segment.lo());
    primes.for_each(last_dense.max(last_with_powers), |prime| {
        let hit = cell::hit(prime);
        let mut add = |offset: usize, stride: usize| {
            let progression = [offset as u32, stride as u32, hit.into()];
            if stride >= FIRST_SPARSE as usize || progressions.push(progression).is_err() {
                cell::cross(sieved, offset, stride, hit);
            }
        };
        if prime > LAST_PATTERN_PRIME && prime < FIRST_SPARSE {
            add(start.to_multiple(prime) as usize, prime as usize);
        }
        if prime <= last_with_powers {
            for (offset, stride) in higher_powers(start, width, prime) {
                if prime > LAST_PATTERN_PRIME
                    || !PERIODS.iter().any(|period| period.is_multiple_of(stride))
                {
                    add(offset, stride);
                }
            }
        }
    })?;

    for at in (0..cells.len()).step_by(BLOCK) {
        let range = at..cells.len().min(at + BLOCK);
        let block = cells.get_mut(range.clone()).unwrap_or_default();
        let (runs, _) = block.as_chunks_mut::<RUN>();
        primes.kernel.run(
            #[inline(always)]
            |_| PATTERNS.apply(segment.lo() + at as u64, runs, Cell::wrapping_add),
        );
        cross_block(block, &mut progressions);
        primes.kernel.run(
            #[inline(always)]
            |_| cell::finish::<64>(cells, range, segment),
        );
    }
    Ok(cell::omegas(cells, segment))
}

#[inline(never)]
fn cross_block(block: &mut [Cell], progressions: &mut [Progression]) {
    for [offset, stride, hit] in progressions {
        let next = cell::cross(block, *offset as usize, *stride as usize, *hit as Cell);
        *offset = (next - block.len()) as u32;
    }
}
