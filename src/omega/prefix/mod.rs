//! The histogram of Ω over all of [1, x], in about x^⅔ steps.
//!
//! The histogram of [lo, hi] is that of hi less that of lo − 1.
//!
//! ```
//! use divnim::omega::prefix;
//!
//! let mut buffer = vec![0_u8; prefix::size(1_000_000_000)];
//! let histogram = prefix::histogram(&mut buffer[..], 1_000_000_000, None)?;
//! assert_eq!(histogram[1], 50_847_534);
//! # Ok::<(), divnim::Error>(())
//! ```

mod bounds;
mod count;
mod easy;
mod hard;
mod legendre;
mod meter;
mod primes;
mod ranked;
mod reciprocal;
mod small;
mod smooth;
mod stems;

use self::bounds::Bounds;
use self::meter::Meter;
use super::window::{Histogram, Window};
use crate::{Buffer, Error, Progress, Result};

/// The largest x: 2·10¹⁵. It takes 400 MB.
pub const MAX: u64 = 2_000_000_000_000_000;

/// The bytes that [`histogram`] needs, about 9·√`x` and at most 14·√`x` + 128; 0 above [`MAX`].
/// It never falls as `x` grows.
pub fn size(x: u64) -> usize {
    if x > MAX {
        0
    } else if x > small::MAX {
        count::size(&Bounds::roomy(x)).max(small::size(small::MAX))
    } else {
        small::size(x)
    }
}

/// Roughly how many nanoseconds [`histogram`] takes on a desktop core, to compare with
/// [`Sieve::estimate`](super::Sieve::estimate); `u64::MAX` above [`MAX`].
pub fn estimate(x: u64) -> u64 {
    if x > MAX {
        return u64::MAX;
    }
    fit(x, 24.0, 0.23)
}

/// Roughly how many steps the meter is charged.
fn steps(x: u64) -> u64 {
    fit(x.min(MAX), 45.0, 0.16)
}

/// A curve that fits measurements of the work: one term for the tables, and one for the leaves.
/// No count depends on it.
fn fit(x: u64, tables: f64, leaves: f64) -> u64 {
    let x = x as f64;
    (tables * libm::sqrt(x) + leaves * libm::pow(x, 0.7)) as u64 + 2000
}

/// How many numbers from 1 to `x` have each Ω, in about x^⅔ steps. For 0, none do.
///
/// # Errors
/// [`Error::BeyondLimit`] above [`MAX`], [`Error::BufferTooSmall`] below [`size`], or
/// [`Error::Cancelled`].
pub fn histogram<'a>(
    buffer: impl Into<Buffer<'a>>,
    x: u64,
    progress: Option<&mut (dyn Progress + '_)>,
) -> Result<Histogram> {
    let mut histogram = [0; _];
    let mut meter = Meter::new(progress.map(|to| to as _), steps(x));
    add_counts(buffer.into(), x, &mut meter, &mut histogram)?;
    Ok(histogram)
}

/// Fills an empty `histogram` with the counts to hi less those below lo, as one job.
pub(super) fn difference(
    mut buffer: Buffer<'_>,
    window: Window,
    progress: Option<&mut (dyn Progress + '_)>,
    histogram: &mut Histogram,
) -> Result<()> {
    let (last, before, mut below) = (window.hi(), window.lo() - 1, [0; _]);
    let mut meter = Meter::new(progress.map(|to| to as _), steps(last) + steps(before));
    // The larger comes first, so that a short buffer is refused at once.
    add_counts(buffer.reborrow(), last, &mut meter, histogram)?;
    add_counts(buffer, before, &mut meter, &mut below)?;
    for (count, below) in histogram.iter_mut().zip(&below) {
        *count -= below;
    }
    Ok(())
}

fn add_counts(
    buffer: Buffer<'_>,
    x: u64,
    meter: &mut Meter<'_>,
    histogram: &mut Histogram,
) -> Result<()> {
    if x > MAX {
        return Err(Error::BeyondLimit);
    }
    if buffer.capacity::<u8>() < size(x) {
        return Err(Error::BufferTooSmall);
    }
    meter.start(steps(x));
    if x <= small::MAX {
        small::count(buffer, x as usize, histogram)?;
    } else {
        count::count(buffer, &Bounds::new(x), histogram, meter)?;
    }
    debug_assert_eq!(histogram.iter().sum::<u64>(), x);
    meter.finish()
}
