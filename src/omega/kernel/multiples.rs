//! The multiples of many divisors in a window, from vectors of floating-point quotients.
//!
//! Most divisors hit a window a few times or not at all. A loop for each would spend its time on
//! one division and one mispredicted branch.
//!
//! # Why it is exact in every rounding mode
//! Round hi up, in integers, to a float x, and let q be the floor of a float quotient x/d. All that
//! matters is that q is never below ⌊hi/d⌋, and not far above. The multiples are then counted down
//! from q·d in integers, and those inside the window are kept.
//!
//! - In single precision there is one rounding. Whichever way it goes, it cannot pass below an
//!   integer, as the integers here are floats too.
//! - In double precision two divisors share one division, as x/d = x/(d·e) · e. Each of the three
//!   roundings loses less than 2⁻⁵² of the value, so x is first raised by 2⁻⁵⁰ of itself. Taking
//!   the floor rounds once more, which as above passes below no integer.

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

    /// Takes off the first few divisors. Past the smallest, they differ by less than a quarter, so
    /// that they need about as many rounds.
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
    /// The least number of so many significant `bits` from hi up, and then `spare` further steps.
    fn new(hi: u64, bits: u32, spare: u64) -> Self {
        let step = 1_u64 << ((hi | 1).ilog2() + 1).saturating_sub(bits);
        let steps = ((hi - 1) >> step.trailing_zeros()) + 1 + spare;
        Self {
            // Both factors and their product are exact.
            x: steps as f64 * step as f64,
            // That of x, and then that of the roundings.
            overshoot: (1 + spare) * step + (hi >> (bits - 1)) * (1 + spare) + 8,
        }
    }

    /// How many bits after the point a float has room for, beside any quotient from `base` on.
    #[inline(always)]
    fn fraction_bits(self, base: u32) -> u32 {
        let most = (self.x / f64::from(base)) as u64 + 1;
        debug_assert!(most < 1 << 52);
        most.leading_zeros().saturating_sub(12).min(20)
    }

    /// The low 32 bits of each quotient. Adding a power of two leaves it in fixed point, with so
    /// many `bits` after the point. However that rounds, it passes below no integer.
    #[inline(always)]
    fn quotients(self, base: u32, distances: &[u16; LANES], bits: u32) -> Lanes {
        const HALF: usize = LANES / 2;
        let shift = (1_u64 << (52 - bits)) as f64;
        let divisors: [f64; LANES] = each(|lane| f64::from(base) + f64::from(distances[lane]));
        let shared: [f64; HALF] = each(|lane| self.x / (divisors[lane] * divisors[lane + HALF]));
        let quotient = |lane: usize| shared[lane % HALF] * divisors[lane ^ HALF];
        each(
            #[inline(always)]
            |lane| ((quotient(lane) + shift).to_bits() >> bits) as u32,
        )
    }
}

impl Ceiling<f32> {
    /// # Safety
    /// `base` is above x / 2³⁰.
    #[inline(always)]
    unsafe fn quotients(self, base: u32, distances: &[u16; LANES]) -> Lanes {
        each(
            #[inline(always)]
            |lane| {
                let quotient = self.x / (base as f32 + f32::from(distances[lane]));
                // SAFETY: by the bound on the base, the quotient is finite and fits.
                unsafe { quotient.to_int_unchecked::<i32>() as u32 }
            },
        )
    }
}

impl Multiples {
    pub fn new(window: Window) -> Self {
        debug_assert!(window.width() <= 1 << 30);
        let Ceiling { x, overshoot } = Ceiling::new(window.hi(), f32::MANTISSA_DIGITS, 0);
        Self {
            lo: window.lo(),
            width: window.width() as u32,
            single: Ceiling {
                x: x as f32,
                overshoot,
            },
            double: Ceiling::new(window.hi(), 52, 4),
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
            // Single precision is faster, if it overshoots by less than one multiple.
            let overshoot = if single.overshoot <= base.into() && base < 1 << 23 {
                self.first_round(
                    group,
                    offsets,
                    to,
                    #[inline(always)]
                    // SAFETY: the base is at least the overshoot, which is above hi / 2²³ and so above
                    // x / 2²⁴.
                    |distances| unsafe { single.quotients(base, distances) },
                );
                single.overshoot
            } else {
                let bits = double.fraction_bits(base);
                self.first_round(
                    group,
                    offsets,
                    to,
                    #[inline(always)]
                    |distances| double.quotients(base, distances, bits),
                );
                double.overshoot + (u64::from(group.ends().1) >> bits) + 1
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
        quotients: impl Fn(&[u16; LANES]) -> Lanes,
    ) {
        /// Dividing runs this many vectors ahead of offering, so that neither waits for the other.
        const LEAD: usize = 6;
        let (lo, base, distances) = (self.lo as u32, group.base, group.distances);
        for (offsets, distances) in offsets.iter_mut().zip(distances).take(LEAD) {
            *offsets = start(base, distances, lo, quotients(distances));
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
                    *offsets = start(base, distances, lo, quotients(distances));
                }
                offsets.get(index).copied().assured()
            },
        );
        // The lanes that only fill the last vector start at 2³² − 1. All rounds together take less
        // than 2³¹ off that, so they never come inside.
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

    /// Visits each divisor that has a multiple in the window, or if `SQUARE` whose square has one,
    /// and perhaps a few others. That number must be below 2⁵³, and its quotient below 2⁵².
    #[inline(always)]
    pub fn for_each_dividing<const SQUARE: bool>(
        &self,
        batch: Batch<'_>,
        mut visit: impl FnMut(u32),
    ) {
        // Clearing bits leaves a float that is at most lo, which no rounding can pass either.
        let lo = (self.lo & !0 << ((self.lo | 1).ilog2() + 1).saturating_sub(f64::MANTISSA_DIGITS))
            as f64;
        for (index, distances) in batch.distances.iter().enumerate() {
            let reaches = each::<_, LANES>(
                #[inline(always)]
                |lane| {
                    let divisor = f64::from(batch.base) + f64::from(distances[lane]);
                    let power = if SQUARE { divisor * divisor } else { divisor };
                    Floor::of(self.double.x / power).value() * power >= lo
                },
            );
            let mut lanes =
                (0..LANES).fold(0_u32, |mask, lane| mask | u32::from(reaches[lane]) << lane);
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % LANES;
                if index * LANES + lane < batch.len {
                    visit(batch.base + u32::from(distances[lane]));
                }
                lanes &= lanes - 1;
            }
        }
    }
}

/// The offset from `lo` of each q·d.
#[inline(always)]
fn start(base: u32, distances: &[u16; LANES], lo: u32, quotients: Lanes) -> Lanes {
    let divisor = |lane: usize| base.wrapping_add(distances[lane].into());
    each(|lane| quotients[lane].wrapping_mul(divisor(lane)).wrapping_sub(lo))
}

/// ⌊x⌋ + 2⁵², for an x from 0 to 2⁵².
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
    fn value(self) -> f64 {
        f64::from_bits(self.0) - Self::SHIFT
    }
}
