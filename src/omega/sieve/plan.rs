//! Which method takes the next numbers of a window, and how many of them.
//!
//! Each method has a cost for every number and a cost for every pass, which is the price of its
//! primes. The plan takes the least cost per number, so the time has no cliff where the method
//! changes.

use super::cofactor;
use super::mark::{scalar, vector};
use super::price::{self, Prices, Resources};
use super::sweep::LEDGER;
use super::tools::Tools;
use crate::invariant::Assured;
use crate::omega::arithmetic::scale;
use crate::omega::factor::Factoring;
use crate::omega::kernel::VECTORS;
use crate::omega::window::Window;

/// A way to find Ω over a window. All give identical results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Sieves to ∛hi and marks to √hi: best for a wide window. Its small primes must fit the buffer.
    Mark,
    /// Sieves to ∛hi and tests what is left: best for a high window or a narrow one.
    Cofactor,
    /// Factors each number: best for a very few.
    Factor,
}

/// One method at work on the first numbers of a window, its *span*.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    ScalarMark(scalar::Pass),
    VectorMark(vector::Pass),
    Cofactor(cofactor::Pass),
    /// The width of the span, and the number that is being factored.
    Factor(u32, Option<Factoring>),
}

impl Pass {
    /// The first pass over `window` and its price for each number: by `preferred` where that
    /// applies, and otherwise by the cheapest method.
    #[inline(always)] // A microcontroller then keeps only its own prices.
    pub fn plan(window: Window, resources: Resources, preferred: Option<Method>) -> (Self, u32) {
        let (pass, price) = cofactor::Pass::plan(window, resources);
        let mut best = (Self::Cofactor(pass), price);
        let beats = |method, price, best| preferred.map_or(price < best, |chosen| chosen == method);
        let price = resources.prices.factor(window.lo());
        if beats(Method::Factor, price, best.1) {
            best = (
                Self::Factor(window.head(1 << 10).width() as u32, None),
                price,
            );
        }
        let mark = match resources.prices.class_byte {
            None if VECTORS => vector::Pass::plan(window, resources)
                .map(|(pass, price)| (Self::VectorMark(pass), price)),
            _ => scalar::Pass::plan(window, resources)
                .map(|(pass, price)| (Self::ScalarMark(pass), price)),
        };
        if let Some((pass, price)) = mark
            && beats(Method::Mark, price, best.1)
        {
            best = (pass, price);
        }
        best
    }

    /// Its method.
    pub fn method(&self) -> Method {
        match self {
            Self::ScalarMark(_) | Self::VectorMark(_) => Method::Mark,
            Self::Cofactor(_) => Method::Cofactor,
            Self::Factor(..) => Method::Factor,
        }
    }

    /// How many numbers its span has.
    pub fn width(&self) -> u32 {
        match self {
            Self::ScalarMark(pass) => pass.span.width() as u32,
            Self::VectorMark(pass) => pass.span.width() as u32,
            Self::Cofactor(pass) => pass.span.width() as u32,
            Self::Factor(width, _) => *width,
        }
    }

    /// The memory that it uses.
    pub fn bytes(&self) -> usize {
        match self {
            Self::ScalarMark(pass) => pass.bytes,
            Self::VectorMark(pass) => pass.bytes,
            Self::Cofactor(pass) => pass.bytes,
            Self::Factor(..) => 1,
        }
    }

    /// Takes a step. Returns Ω of the numbers from `next` on, if it has found any. The memory must
    /// be as the last step left it.
    pub fn step<'a>(&mut self, next: u64, memory: &'a mut [u8], tools: &Tools<'_>) -> &'a [u8] {
        match self {
            Self::ScalarMark(pass) => pass.step(memory, tools),
            Self::VectorMark(pass) if VECTORS => pass.step(memory, tools),
            Self::VectorMark(_) => None.assured(),
            Self::Cofactor(pass) => pass.step(memory, tools),
            Self::Factor(_, factoring) => {
                let number = factoring.get_or_insert(Factoring::new(next).assured());
                let Some(omega) = number.omega_step() else {
                    return &[];
                };
                *factoring = None;
                memory.fill(omega);
                memory
            }
        }
    }
}

/// The memory beyond which no method gets much faster on `window`.
pub(super) fn ample_bytes(window: Window, prices: &Prices) -> usize {
    // Lower down, the cofactor sieve is chosen only for windows that fit the other's memory.
    let cofactors = match window.hi() >> 48 {
        0 => 0,
        _ => cofactor::ample_bytes(window),
    };
    let marks = match VECTORS {
        true => vector::ample_bytes(window, prices),
        false => scalar::ample_bytes(window, prices),
    };
    marks.max(cofactors)
}

/// Nanoseconds on a desktop core, whatever the target is, saturating.
pub(super) fn estimate(window: Window, bytes: usize, table: usize, method: Option<Method>) -> u64 {
    let prices = &price::DESKTOP;
    let resources = Resources {
        bytes,
        table,
        prices,
    };
    // The cost per number changes slowly, so it is sampled once in each octave.
    let (mut total, mut done) = (0_u64, 0);
    while done < window.width() {
        let ahead = window.skip(done);
        let octave = ahead.head(ahead.lo()).width();
        let (_, price) = Pass::plan(ahead, resources, method);
        let nanoseconds =
            (u128::from(price) * u128::from(octave)).div_ceil(price::NANOSECOND.into());
        total = total.saturating_add(nanoseconds.try_into().unwrap_or(u64::MAX));
        done += octave;
    }
    total
}

/// Whether so many `entries` of `window` should be looked for in each segment, and not factored.
///
/// Looking must be the cheaper, and `bytes` must have a ledger to spare. Factoring must also be a
/// real share of the work, since knowing the entries first may allow a shorter sweep.
pub(super) fn should_look_up(
    window: Window,
    entries: usize,
    bytes: usize,
    prices: &Prices,
) -> bool {
    let (factor, width) = (
        prices.factor(window.hi()),
        window.head(u32::MAX.into()).width() as u32,
    );
    let segment = (bytes / 8).min(prices.segment_range[0] as usize) as u32;
    // A number takes some tens of units to sieve, so the second bound asks for a share of a few
    // in a hundred.
    let widest =
        scale(factor, segment, prices.look).min(scale(factor, entries.min(1 << 20) as u32, 1));
    bytes >= 16 * LEDGER && width < widest
}
