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

mod count;
mod easy;
mod hard;
mod legendre;
mod meter;
mod plan;
mod primes;
mod reciprocal;
mod set;
mod small;
mod smooth;
mod stems;

use self::meter::Meter;
use self::plan::Plan;
use super::window::Histogram;
use crate::{Buffer, Error, Progress, Result};

/// The largest x: 2·10¹⁵. It takes 400 MB.
pub const MAX: u64 = 2_000_000_000_000_000;

/// The bytes that [`histogram`] needs, about 9·√`x` and at most 14·√`x` + 128; 0 above [`MAX`].
/// It never falls as `x` grows.
pub fn size(x: u64) -> usize {
    if x > MAX {
        0
    } else if x > small::MAX {
        count::size(&Plan::roomy(x)).max(small::size(small::MAX))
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
    add_counts(buffer.into(), x, progress, &mut histogram)?;
    Ok(histogram)
}

fn add_counts(
    buffer: Buffer<'_>,
    x: u64,
    progress: Option<&mut (dyn Progress + '_)>,
    histogram: &mut Histogram,
) -> Result<()> {
    if x > MAX {
        return Err(Error::BeyondLimit);
    }
    if buffer.capacity::<u8>() < size(x) {
        return Err(Error::BufferTooSmall);
    }
    let steps = fit(x, 40.0, 0.16);
    let mut meter = Meter::new(progress.map(|to| to as _), steps);
    if x <= small::MAX {
        small::count(buffer, x as usize, histogram)?;
    } else {
        count::count(buffer, &Plan::new(x), histogram, &mut meter)?;
    }
    debug_assert_eq!(histogram.iter().sum::<u64>(), x);
    meter.finish()
}
