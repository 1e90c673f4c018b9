//! The cofactor sieve, for windows that are high or narrow, and for tiny buffers.
//!
//! It divides out the primes to ∛hi only: 192,725 of them at the top of `u64`, where √hi would
//! take 203 million. What is left of a number cannot have three factors, so it is 1, a prime or a
//! product of two, and a primality test tells which without factoring it.

use heapless::Vec;

use crate::omega::arithmetic::{Start, cube_root};
use crate::omega::factor::montgomery::{Modulus, inverse};
use crate::omega::factor::primality::{extra_strong_lucas, strong_base_2};
use crate::omega::primes::Primes;
use crate::omega::window::Window;
use crate::{Buffer, Result};

/// A cofactor and a count.
pub(super) const BYTES_PER_NUMBER: usize = 9;

/// Numbers that are tested side by side. More would hide more latency, but not fit the registers.
const LANES: usize = if usize::BITS < 64 { 1 } else { 4 };

/// Numbers that are classified between two ticks.
const STRETCH: usize = 64 * LANES * LANES;

/// Ω of each number in `segment`.
pub(super) fn sieve<'a>(
    segment: Window,
    mut buffer: Buffer<'a>,
    primes: &mut Primes<'_>,
) -> Result<&'a [u8]> {
    let width = segment.width() as usize;
    let cofactors = buffer.slice(width, 0_u64)?;
    let omegas = buffer.slice(width, 0_u8)?;
    for (offset, (cofactor, omega)) in cofactors.iter_mut().zip(&mut *omegas).enumerate() {
        let n = segment.lo() + offset as u64;
        *omega = n.trailing_zeros() as u8;
        *cofactor = n.wrapping_shr(n.trailing_zeros());
    }
    let (start, limit) = (Start::new(segment.lo()), cube_root(segment.hi()));
    primes.for_each(
        limit,
        #[inline(always)]
        |prime| {
            let offset = start.to_multiple(prime) as usize;
            if offset < width && prime > 2 {
                divide_out(cofactors, omegas, offset, prime);
            }
        },
    )?;

    let least_composite = (u64::from(limit) + 1).pow(2);
    for (cofactors, omegas) in cofactors
        .chunks_mut(STRETCH)
        .zip(omegas.chunks_mut(STRETCH))
    {
        (primes.tick)()?;
        for (cofactor, omega) in cofactors.iter_mut().zip(&mut *omegas) {
            *omega += u8::from(*cofactor > 1);
            *cofactor *= u64::from(*cofactor >= least_composite);
        }
        expose_composites(cofactors, omegas, strong_base_2);
        expose_composites(cofactors, omegas, extra_strong_lucas);
    }
    Ok(omegas)
}

/// Multiplying by the inverse of p modulo 2⁶⁴ divides any multiple of p exactly, and sends every
/// other number above 2⁶⁴ / p.
fn divide_out(cofactors: &mut [u64], omegas: &mut [u8], mut offset: usize, prime: u32) {
    let inverse = inverse(prime.into());
    while let Some((cofactor, omega)) = cofactors.get_mut(offset).zip(omegas.get_mut(offset)) {
        let mut quotient = cofactor.wrapping_mul(inverse);
        loop {
            (*cofactor, *omega) = (quotient, *omega + 1);
            quotient = quotient.wrapping_mul(inverse);
            if quotient.checked_mul(prime.into()).is_none() {
                break;
            }
        }
        offset += prime as usize;
    }
}

/// Tests each cofactor that is not 0. One that fails has a second factor, and becomes 0.
fn expose_composites(
    cofactors: &mut [u64],
    omegas: &mut [u8],
    test: impl Fn(&[Modulus; LANES]) -> [bool; LANES],
) {
    let mut open = cofactors.iter_mut().zip(omegas).filter(|(n, _)| **n != 0);
    loop {
        let mut group: Vec<_, LANES> = Vec::new();
        while !group.is_full() && open.next().is_some_and(|next| group.push(next).is_ok()) {}
        let Some((spare, _)) = group.first() else {
            return;
        };
        let lane = |lane| Modulus::new(**group.get(lane).map_or(spare, |(n, _): &(_, _)| n));
        let passed = test(&core::array::from_fn(lane));
        for ((cofactor, omega), passed) in group.iter_mut().zip(passed) {
            **cofactor *= u64::from(passed);
            **omega += u8::from(!passed);
        }
    }
}
