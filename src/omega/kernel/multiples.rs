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

    /// Takes off the first few divisors. They differ by less than a quarter, so that they need
    /// about as many rounds.
    #[inline(always)]
    fn take_group(&mut self) -> Option<Self> {
        let [first, ..] = self.distances.first().filter(|_| self.len > 0)?;
        let vectors = ((self.base + u32::from(*first)) as usize / 320).clamp(1, GROUP);
        let len = self.len.min(vectors * LANES);
        self.len -= len;
        let distances = self.distances.split_off(..len.div_ceil(LANES)).assured();
        Some(Self {
            distances,
            len,
            ..*self
        })
    }

    /// The least and the greatest divisor.
    #[inline(always)]
    fn ends(self) -> (u32, u32) {
        let at = |index| {
            self.base + u32::from(self.distances.as_flattened().get(index).copied().assured())
        };
        (at(0), at(self.len - 1))
    }
}

/// Room for the offsets of a group of divisors.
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
        let (mut rest, base) = (batch, batch.base);
        let (single, double) = (self.single, self.double);
        while let Some(group) = rest.take_group() {
            let offsets = &mut offsets[..group.distances.len().min(GROUP)];
            // Single precision is twice as fast, if it overshoots by less than one multiple.
            let overshoot = if single.overshoot <= base.into() && base < 1 << 23 {
                self.first_round(
                    group,
                    offsets,
                    to,
                    #[inline(always)]
                    move |distance| {
                        let quotient = single.x / (base as f32 + f32::from(distance));
                        // SAFETY: the overshoot is more than hi / 2²³, and so is the divisor. So the
                        // quotient is finite, and below 2²⁴.
                        unsafe { quotient.to_int_unchecked::<i32>() as u32 }
                    },
                );
                single.overshoot
            } else {
                debug_assert!(double.x / f64::from(base) < Floor::SHIFT);
                self.first_round(
                    group,
                    offsets,
                    to,
                    #[inline(always)]
                    move |distance| {
                        Floor::of(double.x / (f64::from(base) + f64::from(distance))).low_bits()
                    },
                );
                double.overshoot
            };
            self.later_rounds(group, offsets, to, overshoot as u32);
        }
    }

    /// Finds the offset of each q·d, and offers it. The offsets are small, so the low 32 bits of
    /// each term give them exactly.
    #[inline(always)]
    fn first_round(
        &self,
        group: Batch<'_>,
        offsets: &mut [Lanes],
        to: &mut Scatter<'_, impl Places>,
        quotient: impl Fn(u16) -> u32,
    ) {
        /// Dividing runs this many vectors ahead of offering, so that neither waits for the other.
        const LEAD: usize = 6;
        let (lo, base, distances) = (self.lo as u32, group.base, group.distances);
        for (offsets, distances) in offsets.iter_mut().zip(distances).take(LEAD) {
            *offsets = start(base, distances, lo, &quotient);
        }
        let full = group.len / LANES;
        to.offer(
            full,
            #[inline(always)]
            |index| {
                if let Some((offsets, distances)) = offsets
                    .get_mut(index + LEAD)
                    .zip(distances.get(index + LEAD))
                {
                    *offsets = start(base, distances, lo, &quotient);
                }
                offsets.get(index).copied().assured()
            },
        );
        // The lanes that only fill the last vector start so far outside that they never come in.
        if let Some(last) = offsets.get_mut(full) {
            let used = (group.len % LANES) as i32;
            *last = each(|lane| last[lane] | ((used - 1 - lane as i32) >> 31) as u32);
            to.offer(1, |_| *last);
        }
    }

    /// Each round takes the next lower multiples. Below 0 they wrap to far above the width.
    #[inline(always)]
    fn later_rounds(
        &self,
        group: Batch<'_>,
        offsets: &mut [Lanes],
        to: &mut Scatter<'_, impl Places>,
        overshoot: u32,
    ) {
        let (least, most) = group.ends();
        let (mut reach, mut certain) = (self.width + overshoot, self.width.saturating_sub(most));
        while reach > least {
            let mut next = |index: usize| {
                let Some((offsets, distances)) =
                    offsets.get_mut(index).zip(group.distances.get(index))
                else {
                    return [u32::MAX; LANES];
                };
                *offsets = each(|lane| {
                    offsets[lane].wrapping_sub(group.base + u32::from(distances[lane]))
                });
                *offsets
            };
            if overshoot <= least && certain >= most {
                to.hit_all(group.len, &mut next);
            } else {
                to.offer(group.distances.len(), &mut next);
            }
            (reach, certain) = (reach - least, certain.saturating_sub(most));
        }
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

/// The offset from `lo` of each q·d.
#[inline(always)]
fn start(base: u32, distances: &[u16; LANES], lo: u32, quotient: impl Fn(u16) -> u32) -> Lanes {
    let quotients: Lanes = each(
        #[inline(always)]
        |lane| quotient(distances[lane]),
    );
    let divisor = |lane: usize| base.wrapping_add(distances[lane].into());
    each(|lane| quotients[lane].wrapping_mul(divisor(lane)).wrapping_sub(lo))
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
