//! Sieving the cells without vectors: one remainder for each small prime, and one add for a hit.

use core::num::NonZeroU32;
use core::ops::Range;

use crate::arena::recast;
use crate::invariant::Assured;
use crate::omega::kernel::Kernel;
use crate::omega::kernel::division::{Dividend, divide};
use crate::omega::primes::wheel::Wheel;
use crate::omega::sieve::mark::theorem::{self, Cell, Thresholds};
use crate::omega::window::Window;

/// What some small powers add repeats after this many cells. Copying that saves half of all hits.
const PERIOD: usize = 16 * 9 * 5;

/// The highest power of `prime` that divides the period.
fn periodic_power(prime: NonZeroU32) -> usize {
    match prime.get() {
        2 => 16,
        3 => 9,
        5 => 5,
        _ => 1,
    }
}

/// Fills a cell for each number of `segment`.
#[inline(never)]
pub fn sieve(segment: Window, cells: &mut [Cell], primes: [Wheel<'_>; 2], kernel: Kernel) {
    let (width, period) = (segment.width() as usize, segment.head(PERIOD as u64));
    let (first, later) = cells
        .split_at_mut_checked(period.width() as usize)
        .assured();
    first.fill(0);
    let hi = Dividend::new(period.hi(), kernel);
    for prime in primes[0].primes().take(3) {
        cross_powers(first, &hi, prime, 1..periodic_power(prime));
    }
    for copy in later.chunks_mut(PERIOD) {
        debug_assert!(copy.len() <= first.len() || width <= PERIOD);
        if let Some(first) = first.get(..copy.len()) {
            copy.copy_from_slice(first);
        }
    }

    let cells = cells.get_mut(..width).assured();
    let hi = Dividend::new(segment.hi(), kernel);
    for wheel in primes {
        for prime in wheel.primes() {
            if (hi.remainder(prime) as usize) < width {
                cross_powers(cells, &hi, prime, periodic_power(prime)..usize::MAX);
            }
        }
    }
}

/// Adds `prime` to the multiples of its powers that are above the start of `powers`, and up to its
/// end. The last cell stands for `hi`.
///
/// The last multiple of pᵏ lies hi mod pᵏ below hi, and that is the last k digits of hi in base p.
/// So each power takes one division by p, and they end as soon as one misses.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn cross_powers(cells: &mut [Cell], hi: &Dividend, prime: NonZeroU32, powers: Range<usize>) {
    // All powers beyond the segment act alike, so the factors stop growing there. The segments of
    // a 32-bit processor are short enough for the products to fit.
    let limit = cells.len().max(1 << 13);
    debug_assert!(powers.start < limit.saturating_mul(limit.min(prime.get() as usize)));
    let (hit, factor) = (theorem::hit(prime.get()), prime.get() as usize);
    let (mut rest, remainder) = hi.divide(prime);
    let (mut distance, mut power) = (remainder as usize, factor);
    while distance < cells.len() && power <= powers.end {
        debug_assert!(rest > 0, "0 is not in the segment");
        if power > powers.start {
            let mut offset = cells.len() - 1 - distance;
            while let Some(cell) = cells.get_mut(offset) {
                *cell += hit;
                offset = offset.wrapping_sub(power);
            }
        }
        let digit;
        (rest, digit) = divide(rest, prime, hi.kernel());
        power = power.min(limit);
        distance += power * limit.min(digit as usize);
        power *= limit.min(factor);
    }
}

/// Turns the cells into Ω, in the front half of their own memory.
#[inline(never)]
pub fn finish(cells: &mut [Cell], marks: &[u32], thresholds: Thresholds) {
    let mut index = 0;
    for &(mut word) in marks {
        let end = cells.len().min(index + u32::BITS as usize);
        if index == end {
            return;
        }
        while index < end {
            let omega = thresholds.omega(cells[index], word as Cell);
            *recast::<Cell, u8>(cells).get_mut(index).assured_or(&mut 0) = omega as u8;
            (index, word) = (index + 1, word >> 1);
        }
    }
}
