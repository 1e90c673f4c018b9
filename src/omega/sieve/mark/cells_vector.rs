//! Sieving the cells with vectors and caches.
//!
//! | Primes | How they are added | Over |
//! |---|---|---|
//! | the smallest | as periodic patterns | a block of cells, which stays in the L1 cache |
//! | *dense*, which hit a block often | as progressions that go on from block to block | a block |
//! | *sparse*, the rest | in batches, by [`Multiples`] | the whole segment |
//! | higher powers | as [without vectors](cross_powers) | the whole segment |

use core::num::NonZeroU32;

use heapless::Vec;

use super::cells_plain::cross_powers;
use super::theorem::{self, Cell, FIRST_SHARED_HIT, Thresholds};
use crate::arena::recast;
use crate::invariant::Assured;
use crate::omega::kernel::division::{Dividend, divide};
use crate::omega::kernel::multiples::Multiples;
use crate::omega::kernel::pattern::{patterns, run_len};
use crate::omega::kernel::scatter::{Add, Scatter};
use crate::omega::kernel::{Kernel, LANES, each, strided};
use crate::omega::primes::batch;
use crate::omega::primes::wheel::{SPAN, Wheel};
use crate::omega::window::Window;

/// Every prime power that divides one of these is added by a pattern. A pattern costs a load for
/// 16 cells, which beats crossing while the prime is small; but the patterns share the L1 cache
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

pub const RUN: usize = run_len::<Cell>();

/// Cells to a block. Longer blocks restart each prime less often, but must fit the L1 cache.
pub const BLOCK: usize = 112 * RUN;

/// The dense primes fill this many bytes of the wheel. After them, batches can share a hit.
const DENSE_BYTES: usize = FIRST_SHARED_HIT.div_ceil(SPAN) as usize;

/// A dense prime, or a small power of one: its next offset, its stride and its hit.
type Progression = [u16; 3];

/// Room for the odd prime powers below 2¹² + 30, which is as far as the dense primes ever go.
const PROGRESSIONS: usize = 600;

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
            cell += theorem::hit(prime as u32);
        }
    }
    cell
}

/// Fills a cell for each number of `segment`, and the rest of the last run with anything.
pub fn sieve(segment: Window, cells: &mut [Cell], primes: [Wheel<'_>; 2], kernel: Kernel) {
    let [mut stored, found] = primes;
    // At the top of `u64`, the least sparse primes would have quotients too large for a float.
    let dense_bytes = DENSE_BYTES.max((segment.hi() >> 52) as usize / SPAN as usize + 1);
    let dense = stored.take(dense_bytes).assured_or(stored);
    let mut progressions = Vec::new();
    start_progressions(segment, dense, &mut progressions, kernel);
    for (index, block) in cells.chunks_mut(BLOCK).enumerate() {
        let lo = segment.lo() + (index * BLOCK) as u64;
        kernel.run(
            #[inline(always)]
            |_| {
                PATTERNS.write(lo, block.as_chunks_mut::<RUN>().0, 0, Cell::wrapping_add);
                for [offset, stride, hit] in &mut progressions {
                    *offset = strided::cross(block, *offset, *stride, *hit);
                }
            },
        );
    }

    let cells = cells.get_mut(..segment.width() as usize).assured();
    let hi = Dividend::new(segment.hi(), kernel);
    for prime in dense.primes() {
        let done = last_dense_power(prime.get());
        let next = NonZeroU32::new(done * prime.get()).assured_or(prime);
        if (hi.remainder(next) as usize) < cells.len() {
            cross_powers(cells, &hi, prime, done as usize..usize::MAX);
        }
    }
    cross_sparse(segment, cells, [stored, found], kernel);
}

/// The highest power of a dense prime that a pattern or a progression adds.
fn last_dense_power(prime: u32) -> u32 {
    let mut power = prime;
    while power * prime <= if prime == 2 { 64 } else { FIRST_SHARED_HIT } {
        power *= prime;
    }
    power
}

fn start_progressions(
    segment: Window,
    dense: Wheel<'_>,
    progressions: &mut Vec<Progression, PROGRESSIONS>,
    kernel: Kernel,
) {
    for prime in dense.primes().map(NonZeroU32::get) {
        let (mut stride, last) = (prime, last_dense_power(prime));
        while stride <= last {
            let in_period = |period: &usize| period.is_multiple_of(stride as usize);
            if prime > LAST_PATTERN_PRIME || !PERIODS.iter().any(in_period) {
                let (_, remainder) = divide(segment.lo() - 1, NonZeroU32::MIN | stride, kernel);
                let offset = (stride - 1 - remainder) as u16;
                let pushed = progressions.push([offset, stride as u16, theorem::hit(prime)]);
                pushed.ok().assured();
            }
            stride *= prime;
        }
    }
}

/// Adds each prime of the `wheels` to the multiples of all its powers.
fn cross_sparse(segment: Window, cells: &mut [Cell], wheels: [Wheel<'_>; 2], kernel: Kernel) {
    let (mut room, mut offsets, mut list) = ([[0; LANES]; _], [[0; LANES]; _], [0; _]);
    let (multiples, hi) = (Multiples::new(segment), Dividend::new(segment.hi(), kernel));
    kernel.run(
        #[inline(always)]
        |kernel| {
            for mut wheel in wheels {
                while let Some(part) = wheel.take((wheel.first / 8).min(batch::BYTES)) {
                    debug_assert!(part.base() >= FIRST_SHARED_HIT);
                    let batch = batch::decode(part, &mut room);
                    let hit = theorem::hit(part.base());
                    let mut scatter = Scatter::new(Add { cells, hit }, &mut list, kernel);
                    multiples.cross(batch, &mut offsets, &mut scatter);
                    scatter.flush();
                    multiples.for_each_square(batch, |prime| {
                        cross_powers(
                            cells,
                            &hi,
                            NonZeroU32::MIN | prime,
                            prime as usize..usize::MAX,
                        );
                    });
                }
            }
        },
    );
}

/// Turns the cells into Ω, in the front half of their own memory.
pub fn finish(cells: &mut [Cell], marks: &[u32], thresholds: Thresholds, kernel: Kernel) {
    const GROUP: usize = u32::BITS as usize;
    kernel.run(
        #[inline(always)]
        |_| {
            for (index, &word) in marks.iter().enumerate() {
                let Some(group) = cells.as_chunks::<GROUP>().0.get(index) else {
                    break;
                };
                let marked = spread(word);
                let omegas = each(|lane| thresholds.omega(group[lane], marked[lane]) as u8);
                if let Some(out) = recast::<Cell, [u8; GROUP]>(cells).get_mut(index) {
                    *out = omegas;
                }
            }
        },
    );
}

/// Each bit of `word` in a cell of its own.
#[inline(always)]
fn spread(word: u32) -> [Cell; 32] {
    static SPREAD: [[Cell; 8]; 256] = {
        let (mut table, mut index) = ([[0; 8]; 256], 0);
        while index < 256 * 8 {
            table[index / 8][index % 8] = (index as Cell / 8) >> (index % 8) & 1;
            index += 1;
        }
        table
    };
    let bytes = word.to_le_bytes();
    each(|lane| SPREAD[usize::from(bytes[lane / 8])][lane % 8])
}
