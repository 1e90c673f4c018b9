//! The factors of one number: trial division, then Pollard's rho in Brent's form (1980).

pub(super) mod montgomery;
pub(super) mod primality;

use core::ops::Deref;

use self::montgomery::Modulus;
use self::primality::is_odd_prime;
use crate::progress::Tick;
use crate::{Error, Result};

/// Trial division stops here. Further on, rho finds a factor sooner.
const TRIAL_LIMIT: u64 = 128;

/// Steps of rho to one gcd, a power of two. More makes gcds rarer, but overshoots further.
const STEPS_PER_GCD: u32 = 32;

const STEPS_PER_TICK: u32 = 2048;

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
    pub fn with_multiplicity(&self) -> impl Iterator<Item = u64> {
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

    fn insert(&mut self, new: PrimePower) {
        // Carry the new term along the list, swapping it into its place.
        let mut carried = new;
        for power in self.0.iter_mut().filter(|power| power.prime > new.prime) {
            core::mem::swap(power, &mut carried);
        }
        let pushed = self.0.push(carried);
        debug_assert!(pushed.is_ok(), "no u64 has more than MAX primes");
    }
}

impl<'a> IntoIterator for &'a Factors {
    type Item = &'a PrimePower;
    type IntoIter = core::slice::Iter<'a, PrimePower>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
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
/// assert!(factors.with_multiplicity().eq([2, 2, 2, 3, 3, 5]));
/// # Ok::<(), divnim::Error>(())
/// ```
///
/// # Errors
/// [`Error::NumberIsZero`].
pub fn factor(n: u64) -> Result<Factors> {
    let mut factors = Factors(heapless::Vec::new());
    for_each_prime_power(n, &mut || Ok(()), &mut |power| factors.insert(power))?;
    Ok(factors)
}

/// Ω(n): the number of prime factors of `n`, with multiplicity, at the cost of [`factor`].
///
/// # Errors
/// [`Error::NumberIsZero`].
pub fn omega(n: u64) -> Result<u8> {
    omega_ticking(n, &mut || Ok(()))
}

/// As [`omega`], calling `tick` first and then at bounded intervals.
pub(super) fn omega_ticking(n: u64, tick: &mut Tick<'_>) -> Result<u8> {
    tick()?;
    let mut omega = 0;
    for_each_prime_power(n, tick, &mut |power| omega += power.exponent as u8)?;
    Ok(omega)
}

/// Visits the terms of the factorisation, in no particular order.
fn for_each_prime_power(
    n: u64,
    tick: &mut Tick<'_>,
    visit: &mut dyn FnMut(PrimePower),
) -> Result<()> {
    if n == 0 {
        return Err(Error::NumberIsZero);
    }
    let (mut rest, mut trial) = (n, 2);
    while rest > 1 {
        let prime = if trial < TRIAL_LIMIT {
            trial
        } else {
            prime_divisor(rest, tick)?
        };
        trial = (trial + 1) | 1;
        let mut exponent = 0;
        while rest.checked_rem(prime) == Some(0) {
            (rest, exponent) = (rest / prime, exponent + 1);
        }
        if exponent > 0 {
            visit(PrimePower { prime, exponent });
        }
    }
    Ok(())
}

/// A prime divisor of a number that has none below [`TRIAL_LIMIT`].
fn prime_divisor(mut n: u64, tick: &mut Tick<'_>) -> Result<u64> {
    while n >= TRIAL_LIMIT * TRIAL_LIMIT && !is_odd_prime(n) {
        n = proper_divisor(n, tick)?;
    }
    Ok(n)
}

/// A proper divisor of an odd composite.
fn proper_divisor(n: u64, tick: &mut Tick<'_>) -> Result<u64> {
    let modulus = Modulus::new(n);
    let (mut increment, mut steps_per_gcd) = (1, STEPS_PER_GCD);
    loop {
        let divisor = rho(&modulus, increment, steps_per_gcd, tick)?;
        if divisor != n {
            return Ok(divisor);
        }
        // Every factor showed at once. Try another sequence, and look at it more often.
        (increment, steps_per_gcd) = (modulus.add(increment, 1), (steps_per_gcd / 4).max(1));
    }
}

/// A divisor above 1, perhaps n itself. Modulo a prime factor p, the sequence x ← x² + `increment`
/// repeats after about √p steps, and then p divides the difference of two of its terms.
fn rho(m: &Modulus, increment: u64, steps_per_gcd: u32, tick: &mut Tick<'_>) -> Result<u64> {
    let (mut tortoise, mut hare, mut product) = (0, 0, m.one);
    let (mut steps, mut lap) = (0_u32, 2 * steps_per_gcd);
    loop {
        steps = steps.wrapping_add(1);
        hare = m.add(m.mul(hare, hare), increment);
        // A cycle that closes in the first half of a lap closes again in the second.
        if steps > lap / 2 {
            product = m.mul(product, m.sub(hare, tortoise));
            if steps & (steps_per_gcd - 1) == 0 {
                match gcd(product, m.n) {
                    1 => {}
                    divisor => return Ok(divisor),
                }
            }
        }
        if steps.is_multiple_of(STEPS_PER_TICK) {
            tick()?;
        }
        if steps == lap {
            (tortoise, steps, lap) = (hare, 0, lap.saturating_mul(2));
        }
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
