//! The histogram of Ω over all of [1, x], in far fewer than x steps.
//!
//! Every n > 1 is m·q for one m, where q is its largest prime factor. For a given m, the q are the
//! primes from m's own largest factor up to x/m, and a difference of π counts them. So only the m
//! that leave room for such a q are visited: about 2·10⁸ for x = 10¹².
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

mod meter;
mod pi;
mod walk;

use self::meter::Meter;
use self::pi::Pi;
use self::walk::Primes;
use super::arithmetic::square_root;
use super::window::Histogram;
use crate::{Buffer, Error, Progress, Result};

/// The largest x: 2·10¹⁵. It takes 400 MB.
pub const MAX: u64 = 2_000_000_000_000_000;

/// The bytes that [`histogram`] needs, about 9·√`x` and at most 14·√`x` + 128; 0 above [`MAX`].
/// It never falls as `x` grows.
pub fn size(x: u64) -> usize {
    if x > MAX {
        return 0;
    }
    Pi::size(x) + Primes::size(most_primes(x))
}

/// Roughly how many nanoseconds [`histogram`] takes on a desktop core, to compare with
/// [`Sieve::estimate`](super::Sieve::estimate); `u64::MAX` above [`MAX`].
pub fn estimate(x: u64) -> u64 {
    if x > MAX { u64::MAX } else { steps(x) }
}

/// How many numbers from 1 to `x` have each Ω, in about x^0.75 steps. For 0, none do.
///
/// # Errors
/// [`Error::BeyondLimit`] above [`MAX`], [`Error::BufferTooSmall`] below [`size`], or
/// [`Error::Cancelled`].
pub fn histogram<'a>(
    buffer: impl Into<Buffer<'a>>,
    x: u64,
    progress: Option<&mut (dyn Progress + '_)>,
) -> Result<Histogram> {
    count(buffer.into(), x, progress)
}

fn count(
    mut buffer: Buffer<'_>,
    x: u64,
    progress: Option<&mut (dyn Progress + '_)>,
) -> Result<Histogram> {
    if x > MAX {
        return Err(Error::BeyondLimit);
    }
    if buffer.capacity::<u8>() < size(x) {
        return Err(Error::BufferTooSmall);
    }
    let mut meter = Meter::new(progress.map(|to| to as _), steps(x));
    let mut histogram = [0; _];
    histogram[0] = x.min(1);
    if x > 1 {
        let mut pi = Pi::new(&mut buffer, x, &mut meter)?;
        let mut primes = Primes::new(&mut buffer, most_primes(x))?;
        primes.push(2)?;
        for odd in (3..=square_root(x)).step_by(2) {
            let below = primes.len() as u64;
            if pi.small.at(odd.into()) > below {
                pi.sieve(odd.into(), below, &mut meter)?;
                primes.push(odd)?;
            }
            meter.advance(1)?;
        }
        walk::walk(x, &pi, &primes, &mut histogram, &mut meter)?;
    }
    meter.finish()?;
    Ok(histogram)
}

/// A bound on π(√x): π(n) < 1.25506·n / ln n (Rosser and Schoenfeld, 1962).
fn most_primes(x: u64) -> usize {
    let n = f64::from(square_root(x).max(3));
    (1.25506 * n / libm::log(n)) as usize + 1
}

/// About how many table entries are updated and m visited, by a fit to measurements. Each takes
/// about a nanosecond.
fn steps(x: u64) -> u64 {
    (1.6 * libm::pow(x as f64, 0.72)) as u64 + 500
}
