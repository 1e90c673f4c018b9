//! The count itself: every number up to x is of one of three kinds.
//!
//! The [bounds](super::bounds) are a cut K, a limit L = ⌊x/K⌋ up to which tables are kept, and a
//! few *tiny* primes. A number is *smooth* if all its primes are tiny, and *rough* if none is.
//! A *stem* is any number below K.
//!
//! Write n as a product of primes in ascending order, and multiply them up from the left.
//!
//! 1. The tiny primes are all of n, or they alone reach K. Then n is a smooth number times a rough
//!    one that the tables know, and [`smooth`] counts it.
//! 2. Otherwise, all the primes but the last may stay below K. Then n = k·q, for a stem k and a
//!    prime q that is neither tiny nor below a prime of k. Those q are counted by π(x/k), which
//!    comes from [`Legendre`].
//! 3. Otherwise, a prime p that is neither tiny nor the last takes the product from a stem k to K
//!    or beyond. Then n = k·p·r, where 1 < r ≤ x/kp ≤ L and r has no prime below p.
//!
//! A *leaf* is any pair of a stem k and a prime p that is not tiny, with k·p ≥ K. Its r are counted
//! by [`Easy`] when they are prime and by [`Hard`] when they are not, and added to sums that k
//! keeps. The primes are taken in descending order. So just after the turn of k's own largest
//! prime, its sums hold the leaves in which p is at least that prime: exactly k's numbers of the
//! third kind. Its later leaves serve only to find π(x/k).
//!
//! The inner loops return `None` at an index outside a table, which the bounds here rule out.
//! Their callers take the result as assured, so that the loops themselves stay short.
//!
//! All of it is done in integers, so the floating-point rounding mode has no bearing on it.

use super::bounds::Bounds;
use super::easy::Easy;
use super::hard::Hard;
use super::legendre::Legendre;
use super::meter::Meter;
use super::primes::Primes;
use super::smooth;
use super::stems::Stems;
use crate::omega::window::Histogram;
use crate::{Buffer, Result};

/// The bytes that [`count`] needs. No term falls as √x, K or L grows.
///
/// For each unit of √x the stems take at most 4 bytes, the five sets 3.4, the list of primes 4
/// (1.2 when x is large) and the table of π ⅓. That leaves over 2 of the promised 14 for rounding
/// and alignment, which is plenty from √x = 1000 on. A test tries every smaller √x.
pub(super) fn size(bounds: &Bounds) -> usize {
    let tables = Primes::size(bounds) + Stems::size(bounds);
    tables + Easy::size(bounds) + Hard::size(bounds) + Legendre::size(bounds)
}

pub(super) fn count<'a>(
    mut buffer: Buffer<'a>,
    bounds: &'a Bounds,
    histogram: &mut Histogram,
    meter: &mut Meter<'_>,
) -> Result<()> {
    let primes = Primes::new(&mut buffer, bounds, meter)?;
    let mut hard = Hard::new(&mut buffer, bounds, meter)?;
    count_by_stems(buffer, bounds, &primes, &mut hard, histogram, meter)?;
    smooth::count(bounds, &primes, &hard, histogram, meter)
}

/// The second and third kinds.
fn count_by_stems<'a>(
    mut buffer: Buffer<'a>,
    bounds: &'a Bounds,
    primes: &Primes<'_>,
    hard: &mut Hard<'_>,
    histogram: &mut Histogram,
    meter: &mut Meter<'_>,
) -> Result<()> {
    let stems = Stems::new(&mut buffer, bounds, primes, meter)?;
    let mut easy = Easy::new(&mut buffer, bounds, primes, meter)?;
    let mut legendre = Legendre::new(&mut buffer, bounds, meter)?;

    for p in primes.listed(bounds.tiny).rev() {
        easy.add_leaves(p, primes, &stems, meter)?;
        hard.add_leaves(p, primes, &stems, meter)?;
        for (k, stem) in stems.multiples(p).rev() {
            let sums = sums(stem, &easy, hard);
            if stems.largest(stem) == p.index {
                add_third_kind(histogram, stems.omega(stem), sums);
            }
            legendre.carry(k, p, sums.iter().sum());
            meter.advance(SUMS_COST)?;
        }
    }
    for k in 1..bounds.cut {
        let sums = sums(k, &easy, hard);
        if stems.largest(k) < bounds.tiny {
            add_third_kind(histogram, stems.omega(k), sums);
        }
        legendre.close(k, sums.iter().sum());
        meter.advance(SUMS_COST)?;
    }

    // The second kind.
    for (k, pi) in legendre.solve(bounds, primes, &stems, meter)? {
        histogram[(stems.omega(k) + 1) % 64] += pi - stems.largest(k).max(bounds.tiny) as u64;
    }
    Ok(())
}

/// What the meter is charged for gathering one stem's sums.
const SUMS_COST: usize = 32;

/// How many r the leaves of `k` have had so far, for each Ω(r) from 1 to 5.
#[inline(always)]
fn sums(k: usize, easy: &Easy<'_>, hard: &Hard<'_>) -> [u64; 5] {
    let [two, three, four, five] = hard.sums(k);
    [easy.sum(k), two, three, four, five]
}

/// Ω(k·p·r) is Ω(k) + 1 + Ω(r).
fn add_third_kind(histogram: &mut Histogram, omega_of_stem: usize, sums: [u64; 5]) {
    for (omega, sum) in (omega_of_stem + 2..).zip(sums) {
        histogram[omega % 64] += sum;
    }
}
