//! The multiples of many divisors in a window, from vectors of floating-point quotients.
//!
//! Most divisors hit a window a few times or not at all. A loop for each would spend its time on
//! one division and one mispredicted branch.
//!
//! # Why it is exact in every rounding mode
//! Round hi up, in integers, to a float x, and take q = ⌊x/d⌋ from the float quotient. However
//! that was rounded, it has not passed below an integer, as the integers here are floats too. So
//! q·d is at least the last multiple of d up to hi. With a precision of m bits, x and the quotient
//! are each too large by less than 2^(1 − m) of themselves, which bounds how far q·d overshoots.
//! The multiples are then counted down from q·d in integers, and those inside are kept.

use super::scatter::{GROUP, Places, Scatter};
use super::{LANES, Lanes, each};
use crate::invariant::Assured;
use crate::omega::window::Window;

/// Ascending divisors, each as its distance from `base`.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub base: u32,
    /// After the first `len`, anything fills the last vector.
    pub distances: &'a [[u16; LANES]],
    pub len: usize,
}

impl Batch<'_> {
    /// Drops the divisors above `last`, which is at least the base.
    #[inline(always)]
    pub fn up_to(mut self, last: u32) -> Self {
        if last - self.base >= u16::MAX.into() {
            return self;
        }
        let distances = self.distances.as_flattened().get(..self.len).assured();
        let beyond = |&&distance: &&u16| u32::from(distance) > last - self.base;
        self.len -= distances.iter().rev().take_while(beyond).count();
        self
    }
}

/// Room for the offsets of a group of divisors. Finding them all before any is used keeps the
/// chains of dependent instructions short.
pub type Offsets = [Lanes; GROUP];

/// A window of at most 2³⁰ numbers, made ready for finding multiples.
#[derive(Clone, Copy)]
pub struct Multiples {
    lo: u64,
    width: u32,
    single: Ceiling<f32>,
    double: Ceiling<f64>,
}

/// The x of the proof, and a bound on how far q·d lies above hi.
#[derive(Clone, Copy)]
struct Ceiling<T> {
    x: T,
    overshoot: u64,
}

impl Ceiling<f64> {
    fn new(hi: u64, precision: u32) -> Self {
        let dropped = ((hi | 1).ilog2() + 1).saturating_sub(precision);
        let x = ((hi - 1) >> dropped) + 1;
        Self {
            // Both factors and their product are exact.
            x: x as f64 * (1_u64 << dropped) as f64,
            overshoot: (1 << dropped) + (hi >> (precision - 1)) + 2,
        }
    }
}

impl Multiples {
    pub fn new(window: Window) -> Self {
        debug_assert!(window.width() <= 1 << 30);
        let Ceiling { x, overshoot } = Ceiling::new(window.hi(), f32::MANTISSA_DIGITS);
        Self {
            lo: window.lo(),
            width: window.width() as u32,
            single: Ceiling {
                x: x as f32,
                overshoot,
            },
            double: Ceiling::new(window.hi(), f64::MANTISSA_DIGITS),
        }
    }

    /// Hits every multiple in the window of each divisor. The quotients must be below 2⁵².
    #[inline(always)]
    pub fn cross(
        &self,
        batch: Batch<'_>,
        offsets: &mut Offsets,
        to: &mut Scatter<'_, impl Places>,
    ) {
        let (mut vectors, mut left) = (batch.distances, batch.len);
        while let Some([first, ..]) = vectors.first().filter(|_| left > 0) {
            // The divisors of a group differ by less than a quarter, so they need as many rounds.
            let least = batch.base + u32::from(*first);
            let len = (least as usize / 320)
                .clamp(1, GROUP)
                .min(left.div_ceil(LANES));
            let distances = vectors.split_off(..len).assured();
            let offsets = &mut offsets[..len];
            let overshoot = self.start(batch.base, least, distances, offsets);
            for unused in offsets.as_flattened_mut().iter_mut().skip(left) {
                *unused = u32::MAX;
            }
            left = left.saturating_sub(len * LANES);

            // Each round takes the next lower multiples. Below 0 they wrap to far above the width.
            let mut reach = self.width + overshoot as u32;
            loop {
                to.offer(offsets);
                if reach <= least {
                    break;
                }
                reach -= least;
                for (offsets, distances) in offsets.iter_mut().zip(distances) {
                    let divisor = |lane: usize| batch.base + u32::from(distances[lane]);
                    *offsets = each(|lane| offsets[lane].wrapping_sub(divisor(lane)));
                }
            }
        }
    }

    /// Writes the offset of each q·d, and returns how far those may overshoot. The offsets are
    /// small, so the low 32 bits of each term give them exactly.
    #[inline(always)]
    fn start(
        &self,
        base: u32,
        least: u32,
        distances: &[[u16; LANES]],
        offsets: &mut [Lanes],
    ) -> u64 {
        let offset = |quotient: u32, distance: u16| {
            let divisor = base.wrapping_add(distance.into());
            quotient.wrapping_mul(divisor).wrapping_sub(self.lo as u32)
        };
        let pairs = offsets
            .as_flattened_mut()
            .iter_mut()
            .zip(distances.as_flattened());
        // Single precision is twice as fast, if it overshoots by less than one multiple.
        if self.single.overshoot <= base.into() && least < 1 << 23 {
            for (out, &distance) in pairs {
                let quotient = self.single.x / (base as f32 + f32::from(distance));
                // SAFETY: the overshoot is more than hi / 2²³, and so is the divisor. So the
                // quotient is finite, and below 2²⁴.
                *out = offset(
                    unsafe { quotient.to_int_unchecked::<i32>() } as u32,
                    distance,
                );
            }
            return self.single.overshoot;
        }
        debug_assert!(self.double.x / f64::from(base) < Floor::SHIFT);
        for (out, &distance) in pairs {
            let quotient = self.double.x / (f64::from(base) + f64::from(distance));
            *out = offset(Floor::of(quotient).low_bits(), distance);
        }
        self.double.overshoot
    }

    /// Visits each divisor whose square has a multiple in the window, and perhaps a few others.
    /// The divisors must be below 2²⁶, so that their squares are exact.
    #[inline(always)]
    pub fn for_each_square(&self, batch: Batch<'_>, mut visit: impl FnMut(u32)) {
        // Clearing bits leaves a float that is at most lo, which no rounding can pass either.
        let lo = (self.lo & !0 << ((self.lo | 1).ilog2() + 1).saturating_sub(f64::MANTISSA_DIGITS))
            as f64;
        for (index, distances) in batch.distances.iter().enumerate() {
            let reaches = each::<_, LANES>(
                #[inline(always)]
                |lane| {
                    let divisor = f64::from(batch.base) + f64::from(distances[lane]);
                    let square = divisor * divisor;
                    Floor::of(self.double.x / square).value() * square >= lo
                },
            );
            if reaches.iter().fold(false, |any, &lane| any | lane) {
                let lanes = distances
                    .iter()
                    .zip(reaches)
                    .take(batch.len.saturating_sub(index * LANES));
                for (&distance, _) in lanes.filter(|&(_, reaches)| reaches) {
                    visit(batch.base + u32::from(distance));
                }
            }
        }
    }
}

/// ⌊x⌋ + 2⁵², for an x from 0 to 2⁵². Its low bits are those of ⌊x⌋.
#[derive(Clone, Copy)]
struct Floor(u64);

impl Floor {
    const SHIFT: f64 = (1_u64 << 52) as f64;

    /// The sum is rounded to one of the two nearest integers, as the mode has it.
    #[inline(always)]
    fn of(x: f64) -> Self {
        let rounded = x + Self::SHIFT;
        Self(rounded.to_bits() - u64::from(rounded - Self::SHIFT > x))
    }

    #[inline(always)]
    fn low_bits(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    fn value(self) -> f64 {
        f64::from_bits(self.0) - Self::SHIFT
    }
}
