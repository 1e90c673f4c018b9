//! π(⌊x/k⌋) for every k at once, by Legendre's recurrence, in O(x^¾ / log x) steps.
//!
//! Let S(v) count the numbers from 2 to v that are prime or have survived the primes so far.
//! Sieving by the next prime p removes S(v/p) − π(p − 1) of them wherever v ≥ p². The quotients
//! of x are closed under division and there are only 2√x of them, so two tables hold all of S.

use super::meter::Meter;
use crate::arena::footprint;
use crate::omega::arithmetic::{quotient, square_root};
use crate::{Buffer, Result};

/// Entries of the large table that are tried together, in case they all lose the same amount.
const RUN: usize = 32;

/// The tables meet at v = `SKEW`·√x. The small one is the cheaper to keep up, so it takes more.
const SKEW: u32 = 2;

/// The last v of the small table and the last k of the large. Between them they have every ⌊x/k⌋.
fn limits(x: u64) -> (u32, u32) {
    let root = square_root(x);
    (SKEW * (root + 1), root.div_ceil(SKEW))
}

/// S(v) for the small v, from 2. Entry i is S(2i + 2), which past 2 is S(2i + 1) too.
pub(super) struct Small<'a>(&'a mut [u32]);

impl Small<'_> {
    pub fn at(&self, v: u64) -> u64 {
        self.entry((v.wrapping_sub(1) / 2) as usize)
    }

    /// S(⌊`dividend` / d⌋), given the `reciprocal` of d, for a dividend below 2⁵¹.
    ///
    /// (dividend + ½) / d has the same floor, and lies at least 1/2d from any integer, which is
    /// more than two roundings can move it. So doubles find the entry exactly.
    #[inline(always)]
    pub fn at_quotient(&self, dividend: u64, reciprocal: f64) -> u64 {
        /// Adding this rounds a double to an integer, and leaves one less in its low bits.
        const ROUND: f64 = ((3_u64 << 51) - 1) as f64;
        let half = dividend as f64 / 2.0 + 0.25;
        self.entry((half * reciprocal + ROUND).to_bits() as u32 as usize)
    }

    #[inline(always)]
    fn entry(&self, index: usize) -> u64 {
        self.0.get(index).map_or(0, |&count| count.into())
    }
}

pub(super) struct Pi<'a> {
    x: u64,
    pub small: Small<'a>,
    /// Entry k is S(⌊x/k⌋), for the small k, from 1.
    large: &'a mut [u64],
}

impl<'a> Pi<'a> {
    pub fn size(x: u64) -> usize {
        let (last_v, last_k) = limits(x);
        footprint::<u32>(last_v as usize / 2 + 1) + footprint::<u64>(last_k as usize + 1)
    }

    /// The tables after sieving by 2. `x` must be at least 2.
    pub fn new(buffer: &mut Buffer<'a>, x: u64, meter: &mut Meter<'_>) -> Result<Self> {
        let (last_v, last_k) = limits(x);
        let mut small = buffer.list(last_v as usize / 2 + 1)?;
        let mut large = buffer.list(last_k as usize + 1)?;
        for index in 0..=last_v / 2 {
            small.push(index + 1)?;
            if index <= last_k {
                large.push(quotient(x, index.into()).div_ceil(2))?;
            }
            meter.advance(1)?;
        }
        let (small, large) = (Small(small.into_slice()), large.into_slice());
        Ok(Self { x, small, large })
    }

    /// S(⌊x/k⌋), if the large table has it.
    pub fn large_at(&self, k: u64) -> Option<u64> {
        self.large.get(usize::try_from(k).ok()?).copied()
    }

    /// Sieves by the odd prime `p`, which has `below` primes below it. Primes must come in order.
    pub fn sieve(&mut self, p: u64, below: u64, meter: &mut Meter<'_>) -> Result<()> {
        let (share, last_k) = (quotient(self.x, p), self.large.len() as u64 - 1);
        let last = quotient(share, p).min(last_k) as usize;
        let last_in_large = (quotient(last_k, p) as usize).min(last);
        for k in 1..last_in_large + 1 {
            let removed = self
                .large
                .get(k * p as usize)
                .map_or(0, |count| count - below);
            if let Some(count) = self.large.get_mut(k) {
                *count -= removed;
            }
            meter.advance(1)?;
        }

        let removed = |k: usize| self.small.at_quotient(share, 1.0 / f64::from(k as i32)) - below;
        let rest = self
            .large
            .get_mut(last_in_large + 1..last + 1)
            .unwrap_or_default();
        for (index, run) in rest.chunks_mut(RUN).enumerate() {
            let first = last_in_large + 1 + index * RUN;
            let most = removed(first);
            if most == removed(first + run.len() - 1) {
                run.iter_mut().for_each(|count| *count -= most);
            } else {
                (first..)
                    .zip(run)
                    .for_each(|(k, count)| *count -= removed(k));
            }
            meter.advance(RUN)?;
        }

        // The odd v from q·p up to (q + 2)·p share S(v/p) = S(q), for each odd q.
        let mut end = self.small.0.len();
        let last_odd = (2 * end as u64).saturating_sub(1);
        for q in (p..quotient(last_odd, p) + 1).rev().filter(|q| q % 2 == 1) {
            let (removed, start) = ((self.small.at(q) - below) as u32, (q * p / 2) as usize);
            for count in self.small.0.get_mut(start..end).unwrap_or_default() {
                *count -= removed;
            }
            meter.advance(end - start)?;
            end = start;
        }
        Ok(())
    }
}
