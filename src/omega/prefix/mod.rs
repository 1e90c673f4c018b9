//! The histogram of Ω over all of [1, x], in far fewer than x steps.
//!
//! Every n > 1 is m·q for one m, where q is its largest prime factor. For a given m, the q are the
//! primes from m's own largest factor up to x/m, and a difference of π counts them. So only the m
//! that leave room for such a q are visited: about 4·10⁷ for x = 10¹².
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

use heapless::Vec;

use self::meter::Meter;
use self::pi::{Pi, divide};
use super::arithmetic::square_root;
use super::window::Histogram;
use crate::arena::footprint;
use crate::{Buffer, Error, Progress, Result};

/// The largest x: 2⁵², or about 4.5·10¹⁵. It takes 690 MB.
pub const MAX: u64 = 1 << 52;

/// The bytes that [`histogram`] needs, about 10·√`x`; 0 above [`MAX`]. It never falls as `x` grows.
pub fn size(x: u64) -> usize {
    if x > MAX {
        return 0;
    }
    Pi::size(x) + footprint::<u32>(most_primes(x))
}

/// Roughly how many nanoseconds [`histogram`] takes on a desktop core, to compare with
/// [`Sieve::estimate`](super::Sieve::estimate); `u64::MAX` above [`MAX`].
pub fn estimate(x: u64) -> u64 {
    if x > MAX { u64::MAX } else { 3 * steps(x) }
}

/// How many numbers from 1 to `x` have each Ω, in about x^0.75 steps. For 0, none do.
///
/// # Errors
/// [`Error::BeyondLimit`] above [`MAX`], [`Error::BufferTooSmall`] below [`size`], or
/// [`Error::Cancelled`].
pub fn histogram<'a>(
    buffer: impl Into<Buffer<'a>>,
    x: u64,
    progress: Option<&mut dyn Progress>,
) -> Result<Histogram> {
    count(buffer.into(), x, progress)
}

fn count(mut buffer: Buffer<'_>, x: u64, progress: Option<&mut dyn Progress>) -> Result<Histogram> {
    if x > MAX {
        return Err(Error::BeyondLimit);
    }
    if buffer.capacity::<u8>() < size(x) {
        return Err(Error::BufferTooSmall);
    }
    let mut meter = Meter::new(progress, steps(x));
    let mut histogram = [0; _];
    histogram[0] = x.min(1);
    if x > 1 {
        let mut pi = Pi::new(&mut buffer, x, &mut meter)?;
        let mut primes = buffer.list::<u32>(most_primes(x))?;
        primes.push(2)?;
        for odd in (3..=square_root(x)).step_by(2) {
            let below = primes.len() as u64;
            if pi.small(odd.into()) > below {
                pi.sieve(odd.into(), below, &mut meter)?;
                primes.push(odd)?;
            }
            meter.advance(1)?;
        }
        walk(x, &pi, &primes, &mut histogram, &mut meter)?;
    }
    meter.finish()?;
    Ok(histogram)
}

/// An m on the walk, whose depth is Ω(m).
struct Node {
    m: u64,
    /// ⌊x/m⌋.
    quotient: u64,
    /// The index of the next prime to multiply it by.
    next: usize,
}

/// Visits the m depth first, multiplying by primes in ascending order.
fn walk(
    x: u64,
    pi: &Pi<'_>,
    primes: &[u32],
    histogram: &mut Histogram,
    meter: &mut Meter<'_>,
) -> Result<()> {
    histogram[1] = pi.at(1, x);
    let mut path: Vec<Node, 64> = Vec::new();
    let mut node = Node {
        m: 1,
        quotient: x,
        next: 0,
    };
    loop {
        // Each child m·p counts the numbers m·p·q.
        let total = &mut histogram[(path.len() + 2) % 64];
        let next = primes.get(node.next).map(|&p| u64::from(p));
        if let Some(p) = next.filter(|p| (p * p).saturating_mul(*p) <= node.quotient) {
            let child = Node { m: node.m * p, quotient: divide(node.quotient, p), next: node.next };
            *total += pi.at(child.m, child.quotient) - node.next as u64;
            node.next += 1;
            path.push(core::mem::replace(&mut node, child)).map_err(|_| Error::BeyondLimit)?;
            continue;
        }
        // Once p³ exceeds the quotient, the children have none of their own.
        let (mut sum, mut index) = (0, node.next);
        for &p in primes.get(node.next..).unwrap_or_default() {
            let p = u64::from(p);
            if p * p > node.quotient {
                break;
            }
            sum += pi.at(node.m * p, divide(node.quotient, p)) - index as u64;
            index += 1;
        }
        *total += sum;
        meter.advance(index - node.next + 1)?;
        match path.pop() {
            Some(parent) => node = parent,
            None => return Ok(()),
        }
    }
}

/// A bound on π(√x): π(n) < 1.25506·n / ln n (Rosser and Schoenfeld, 1962).
fn most_primes(x: u64) -> usize {
    let n = f64::from(square_root(x).max(3));
    (1.25506 * n / libm::log(n)) as usize + 1
}

/// About how many table entries are updated and m visited; at least 1. The exponent is fitted.
fn steps(x: u64) -> u64 {
    (0.2 * libm::pow(x as f64, 0.73)) as u64 + 100
}
