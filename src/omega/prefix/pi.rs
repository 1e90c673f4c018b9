//! π(⌊x/k⌋) for every k at once, by Legendre's recurrence, in O(x^¾ / log x) steps.
//!
//! Let S(v) count the numbers from 2 to v that are prime or have survived the primes so far.
//! Sieving by the next prime p removes S(v/p) − π(p − 1) of them wherever v ≥ p². The quotients
//! of x are closed under division and there are only 2√x of them, so two tables hold all of S.

use super::meter::{Meter, STEPS_PER_REPORT};
use crate::arena::footprint;
use crate::omega::arithmetic::square_root;
use crate::{Buffer, Result};

/// ⌊`dividend` / `divisor`⌋ for operands up to 2⁵². A double's quotient is rounded too finely to
/// reach the next integer, and comes several times sooner than an integer's.
#[inline(always)]
pub(super) fn divide(dividend: u64, divisor: u64) -> u64 {
    // Signed conversions are single instructions.
    (dividend as i64 as f64 / divisor as i64 as f64) as i64 as u64
}

pub(super) struct Pi<'a> {
    x: u64,
    root: u64,
    /// Entry i is S(2i + 2), up to √x. Past 2, that is S(2i + 1) too.
    small: &'a mut [u32],
    /// Entry k is S(⌊x/k⌋), for k from 1 to √x.
    large: &'a mut [u64],
}

impl<'a> Pi<'a> {
    pub fn size(x: u64) -> usize {
        let root = square_root(x) as usize;
        footprint::<u32>(root / 2 + 1) + footprint::<u64>(root + 1)
    }

    /// The tables after sieving by 2. `x` must be at least 2.
    pub fn new(buffer: &mut Buffer<'a>, x: u64, meter: &mut Meter<'_>) -> Result<Self> {
        let root = square_root(x) as usize;
        let mut small = buffer.list(root / 2 + 1)?;
        let mut large = buffer.list(root + 1)?;
        large.push(0)?;
        for k in 1..=root {
            meter.advance(1)?;
            large.push(divide(x, k as u64).div_ceil(2))?;
        }
        for i in 0..=root as u32 / 2 {
            small.push(i + 1)?;
        }
        let (small, large) = (small.into_slice(), large.into_slice());
        Ok(Self {
            x,
            root: root as u64,
            small,
            large,
        })
    }

    /// S(v), for 2 ≤ v ≤ √x.
    #[inline(always)]
    pub fn small(&self, v: u64) -> u64 {
        small_at(self.small, v)
    }

    /// S(`quotient`), which is ⌊x/`k`⌋ and at least 2.
    #[inline(always)]
    pub fn at(&self, k: u64, quotient: u64) -> u64 {
        match self.large.get(k.min(self.root + 1) as usize) {
            Some(&count) => count,
            None => self.small(quotient),
        }
    }

    /// Sieves by the odd prime `p`, which has `below` primes below it. Primes must come in order.
    pub fn sieve(&mut self, p: u64, below: u64, meter: &mut Meter<'_>) -> Result<()> {
        let share = divide(self.x, p);
        let last = divide(share, p).min(self.root) as usize;
        let last_in_large = (divide(self.root, p) as usize).min(last);
        for k in 1..=last_in_large {
            let removed = self
                .large
                .get(k * p as usize)
                .map_or(0, |count| count - below);
            if let Some(count) = self.large.get_mut(k) {
                *count -= removed;
            }
            meter.advance(1)?;
        }
        let mut k = last_in_large as u64;
        let rest = self
            .large
            .get_mut(last_in_large + 1..=last)
            .unwrap_or_default();
        for stretch in rest.chunks_mut(STEPS_PER_REPORT) {
            for count in &mut *stretch {
                k += 1;
                *count -= small_at(self.small, divide(share, k)) - below;
            }
            meter.advance(stretch.len())?;
        }
        // The odd v from q·p up to (q + 2)·p share S(v/p) = S(q), for each odd q.
        let mut end = self.small.len();
        for q in (p..=divide(self.root, p)).rev().filter(|q| q % 2 == 1) {
            let (removed, start) = ((self.small(q) - below) as u32, (q * p / 2) as usize);
            for count in self.small.get_mut(start..end).unwrap_or_default() {
                *count -= removed;
            }
            end = start;
            meter.advance(1)?;
        }
        Ok(())
    }
}

#[inline(always)]
fn small_at(small: &[u32], v: u64) -> u64 {
    let index = (v.wrapping_sub(1) / 2) as usize;
    small.get(index).map_or(0, |&count| count.into())
}
