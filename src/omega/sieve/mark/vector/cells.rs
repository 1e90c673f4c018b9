//! Sieving the cells with vectors and caches.
//!
//! | Primes | How they are added | Over |
//! |---|---|---|
//! | the smallest | as periodic patterns | a block of cells, which stays in the L1 cache |
//! | *dense*, which hit a block often | as progressions that go on from block to block | a block |
//! | *sparse*, the rest | in batches, by [`Multiples`] | the whole segment |
//! | higher powers | as [without vectors](cross_powers) | the whole segment |

use core::num::NonZeroU32;

use crate::arena::recast;
use crate::invariant::Assured;
use crate::omega::kernel::division::Dividend;
use crate::omega::kernel::multiples::Multiples;
use crate::omega::kernel::pattern::{patterns, run_len};
use crate::omega::kernel::scatter::{Add, Scatter};
use crate::omega::kernel::{Kernel, LANES, each, strided};
use crate::omega::primes::batch;
use crate::omega::primes::wheel::{SPAN, Wheel};
use crate::omega::sieve::mark::scalar::cells::cross_powers;
use crate::omega::sieve::mark::theorem::{self, Cell, FIRST_SHARED_HIT, Thresholds};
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

patterns!(PATTERNS: Cell, PERIODS, |period, n| pattern_cell(n, period));

pub const RUN: usize = run_len::<Cell>();

/// Cells to a block. Longer blocks restart each prime less often, but must fit the L1 cache.
pub const BLOCK: usize = 112 * RUN;

/// The dense primes fill this many bytes of the wheel. After them, batches can share a hit.
const DENSE_BYTES: usize = FIRST_SHARED_HIT.div_ceil(SPAN) as usize;

/// How far the dense primes go at the top of `u64`.
const LAST_DENSE: u32 = (1_u32 << 12).next_multiple_of(SPAN);

/// A power of a dense prime.
#[derive(Clone, Copy)]
struct Power {
    prime: u16,
    value: u16,
    hit: Cell,
    /// Whether it is crossed as a progression, or else comes from a pattern.
    is_crossed: bool,
    /// Whether the higher powers are left to [`cross_powers`].
    is_last: bool,
}

/// For each prime to [`LAST_DENSE`] in turn, its powers that hit a block often.
static POWERS: [Power; 600] = {
    let blank = Power {
        prime: 0,
        value: 0,
        hit: 0,
        is_crossed: false,
        is_last: false,
    };
    let (mut powers, mut len, mut prime) = ([blank; _], 0, 2);
    while len < powers.len() {
        let mut divisor = 2;
        while divisor * divisor <= prime && prime % divisor != 0 {
            divisor += 1;
        }
        let (mut value, mut is_last) = (prime, divisor * divisor <= prime);
        while !is_last {
            let mut pattern = 0;
            while pattern < PERIODS.len() && !PERIODS[pattern].is_multiple_of(value) {
                pattern += 1;
            }
            is_last = value * prime > BLOCK / 6;
            powers[len] = Power {
                prime: prime as u16,
                value: value as u16,
                hit: theorem::hit(prime as u32),
                is_crossed: pattern == PERIODS.len(),
                is_last,
            };
            (len, value) = (len + 1, value * prime);
        }
        prime += 1;
    }
    assert!(prime > LAST_DENSE as usize);
    powers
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
            cell += theorem::hit(prime as u32);
        }
    }
    cell
}

/// Fills a cell for each number of `segment`, and the rest of the last run with anything.
pub fn sieve(segment: Window, cells: &mut [Cell], primes: [Wheel<'_>; 2], kernel: Kernel) {
    let [mut stored, found] = primes;
    // At the top of `u64`, the least sparse primes would have quotients too large for a float.
    let dense_bytes = DENSE_BYTES.max(((segment.hi() >> 52) as usize + 1) / SPAN as usize + 1);
    let dense_bytes = stored
        .take(dense_bytes)
        .map(|dense| dense.bytes.len())
        .assured();
    let dense =
        POWERS.partition_point(|power| usize::from(power.prime) < dense_bytes * SPAN as usize);
    cross_dense(segment, cells, POWERS.get(..dense).assured(), kernel);
    let cells = cells.get_mut(..segment.width() as usize).assured();
    cross_sparse(segment, cells, [stored, found], kernel);
}

/// Starts each block from the patterns, and adds the primes of the `powers` to all their multiples.
fn cross_dense(segment: Window, cells: &mut [Cell], powers: &[Power], kernel: Kernel) {
    let mut offsets = [0_u16; POWERS.len()];
    kernel.run(
        #[inline(always)]
        |kernel| {
            let (before, hi) = (
                Dividend::new(segment.lo() - 1, kernel),
                Dividend::new(segment.hi(), kernel),
            );
            let word = |n: u32| NonZeroU32::new(n).assured_or(NonZeroU32::MIN);
            for (offset, power) in offsets.iter_mut().zip(powers) {
                *offset = power.value - 1 - before.remainder(word(power.value.into())) as u16;
            }
            for (index, block) in cells.chunks_mut(BLOCK).enumerate() {
                let lo = segment.lo() + (index * BLOCK) as u64;
                PATTERNS.write(lo, block.as_chunks_mut::<RUN>().0, 0, Cell::wrapping_add);
                for (offset, power) in offsets.iter_mut().zip(powers) {
                    if power.is_crossed {
                        *offset = strided::cross(block, *offset, power.value, power.hit);
                    }
                }
            }
            let cells = cells.get_mut(..segment.width() as usize).assured();
            for power in powers.iter().filter(|power| power.is_last) {
                let (prime, done) = (u32::from(power.prime), power.value);
                if (hi.remainder(word(prime * u32::from(done))) as usize) < cells.len() {
                    cross_powers(cells, &hi, word(prime), done.into()..usize::MAX);
                }
            }
        },
    );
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
                    multiples.for_each_dividing::<true>(batch, |prime| {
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
        move |_| {
            for (index, &word) in marks.iter().enumerate() {
                let Some(group) = cells.as_chunks::<GROUP>().0.get(index) else {
                    break;
                };
                let marked = spread(word);
                let omegas = each(|lane| thresholds.omega(group[lane], marked[lane]) as u8);
                *recast::<Cell, [u8; GROUP]>(cells)
                    .get_mut(index)
                    .assured_or(&mut [0; _]) = omegas;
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
