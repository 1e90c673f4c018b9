//! The factors of one number: trial division, then Pollard's rho in Brent's form (1980).

use core::num::NonZeroU64;
use core::ops::Deref;

use super::montgomery::Modulus;
use super::primality::is_odd_prime;
use crate::{Error, Result};

/// Trial division stops here. Further on, rho finds a factor sooner.
const TRIAL_LIMIT: u64 = 128;

/// Steps of rho to one gcd. More makes gcds rarer, but overshoots further.
const STEPS_PER_GCD: u64 = 64;

/// One term of a factorisation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PrimePower {
    /// The prime.
    pub prime: u64,
    /// How many times it divides the number; at least 1.
    pub exponent: u32,
}

/// A factorisation, as a slice of [`PrimePower`]s with the primes ascending.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Factors(heapless::Vec<PrimePower, { Self::MAX }>);

impl Factors {
    /// The most distinct primes that a `u64` has: 2·3·…·53 exceeds 2⁶⁴.
    pub const MAX: usize = 15;

    /// Ω: the number of prime factors, with multiplicity.
    pub fn omega(&self) -> u8 {
        self.iter().map(|power| power.exponent as u8).sum()
    }

    /// The prime factors in ascending order, each as often as it divides.
    pub fn primes(&self) -> impl Iterator<Item = u64> {
        self.iter()
            .flat_map(|power| (0..power.exponent).map(|_| power.prime))
    }

    /// Every divisor, in no particular order. There are at most 184,320.
    pub(crate) fn divisors(&self) -> impl Iterator<Item = u64> {
        // The exponents count up like the digits of an odometer.
        let mut exponents = [0; Self::MAX];
        core::iter::successors(Some(1_u64), move |&last| {
            let mut divisor = last;
            for (power, exponent) in self.iter().zip(&mut exponents) {
                if *exponent < power.exponent {
                    *exponent += 1;
                    return Some(divisor * power.prime);
                }
                divisor = divisor.checked_div(power.prime.pow(core::mem::take(exponent)))?;
            }
            None
        })
    }

    /// Moves every factor `prime` out of `rest` and into the list.
    #[inline(never)]
    fn extract(&mut self, prime: NonZeroU64, rest: &mut u64) {
        let mut exponent = 0;
        while *rest % prime == 0 {
            *rest = *rest / prime;
            exponent += 1;
        }
        if exponent > 0 {
            let prime = prime.get();
            // Carry the new term along the list, swapping it into its place.
            let mut carried = PrimePower { prime, exponent };
            for power in self.0.iter_mut().filter(|power| power.prime > prime) {
                core::mem::swap(power, &mut carried);
            }
            let pushed = self.0.push(carried);
            debug_assert!(pushed.is_ok(), "no u64 has more than MAX primes");
        }
    }
}

impl Deref for Factors {
    type Target = [PrimePower];

    fn deref(&self) -> &[PrimePower] {
        &self.0
    }
}

/// The factorisation of `n`, which is empty for 1. Needs no buffer.
///
/// The cost grows as the square root of the second largest prime factor: about 10⁵ modular
/// multiplications for a product of two 32-bit primes, and far fewer for most numbers.
///
/// ```
/// let factors = divnim::omega::factor(360)?;
/// assert!(factors.primes().eq([2, 2, 2, 3, 3, 5]));
/// # Ok::<(), divnim::Error>(())
/// ```
///
/// # Errors
/// [`Error::NumberIsZero`].
pub fn factor(n: u64) -> Result<Factors> {
    if n == 0 {
        return Err(Error::NumberIsZero);
    }
    let (mut factors, mut rest) = (Factors(heapless::Vec::new()), n);
    let mut trial = NonZeroU64::MIN.saturating_add(1);
    while rest > 1 && trial.get() < TRIAL_LIMIT {
        factors.extract(trial, &mut rest);
        trial = trial.saturating_add(1) | 1;
    }
    while rest > 1 {
        let mut divisor = rest;
        while divisor >= TRIAL_LIMIT * TRIAL_LIMIT && !is_odd_prime(divisor) {
            divisor = proper_divisor(divisor);
        }
        factors.extract(NonZeroU64::MIN | divisor, &mut rest);
    }
    Ok(factors)
}

/// Ω(n): the number of prime factors of `n`, with multiplicity, at the cost of [`factor`].
///
/// # Errors
/// [`Error::NumberIsZero`].
pub fn omega(n: u64) -> Result<u8> {
    factor(n).map(|factors| factors.omega())
}

/// A proper divisor of an odd composite.
fn proper_divisor(n: u64) -> u64 {
    let modulus = Modulus::new(n);
    let (mut increment, mut steps_per_gcd) = (1, STEPS_PER_GCD);
    loop {
        let divisor = rho(&modulus, increment, steps_per_gcd);
        if divisor != n {
            return divisor;
        }
        // Every factor showed at once. Try another sequence, and look at it more often.
        (increment, steps_per_gcd) = (modulus.add(increment, 1), (steps_per_gcd / 4).max(1));
    }
}

/// A divisor above 1, perhaps n itself. Modulo a prime factor p, the sequence x ← x² + `increment`
/// repeats after about √p steps, and then p divides the difference of two of its terms.
fn rho(m: &Modulus, increment: u64, steps_per_gcd: u64) -> u64 {
    let step = |x| m.add(m.mul(x, x), increment);
    let (mut hare, mut product, mut lap) = (0, m.one, 4_u64);
    loop {
        let tortoise = hare;
        // A cycle shorter than one lap also closes during the second, so the first goes unwatched.
        hare = (0..lap).fold(hare, |x, _| step(x));
        let mut left = lap;
        while left > 0 {
            let steps = left.min(steps_per_gcd);
            for _ in 0..steps {
                hare = step(hare);
                product = m.mul(product, m.sub(hare, tortoise));
            }
            left -= steps;
            match gcd(product, m.n) {
                1 => {}
                divisor => return divisor,
            }
        }
        lap = lap.saturating_mul(2);
    }
}

/// Stein's binary algorithm, for an odd second argument.
fn gcd(mut a: u64, mut odd: u64) -> u64 {
    while a != 0 {
        a >>= a.trailing_zeros();
        (a, odd) = (a.abs_diff(odd), a.min(odd));
    }
    odd
}
