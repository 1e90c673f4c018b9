//! The logarithmic sieve in its plain form, for small buffers and processors without vectors.
//!
//! See [`cell`] for the method. It makes one division for each prime, and none for a hit.

use super::arithmetic::{cube_root, square_root, to_multiple};
use super::cell::{self, Cell};
use super::primes::Primes;
use super::window::Window;
use crate::{Buffer, Result};

/// Ω of each number in `segment`. The buffer holds a cell for each.
pub(super) fn sieve<'a>(
    segment: Window,
    mut buffer: Buffer<'a>,
    primes: &mut Primes<'_>,
) -> Result<&'a [u8]> {
    let cells: &mut [Cell] = buffer.slice(segment.width() as usize, 0)?;
    let last_with_powers = cube_root(segment.hi());
    primes.for_each(square_root(segment.hi()), |prime| {
        for_each_power(
            segment,
            prime,
            prime <= last_with_powers,
            |offset, stride| {
                cell::cross(cells, offset, stride, cell::hit(prime));
            },
        );
    })?;
    cell::finish::<1>(cells, 0..cells.len(), segment);
    Ok(cell::omegas(cells, segment))
}

/// Visits the first offset and the stride of `prime`, and of its `higher` powers, as long as they
/// have a multiple in `segment`. A stride that overshoots any segment is cut short.
#[inline(always)]
pub(super) fn for_each_power(
    segment: Window,
    prime: u32,
    higher: bool,
    mut visit: impl FnMut(usize, usize),
) {
    let mut power = u64::from(prime);
    loop {
        let offset = to_multiple(segment.lo(), power);
        if offset >= segment.width() {
            return;
        }
        visit(offset as usize, power.min(1 << 30) as usize);
        match higher.then(|| power.checked_mul(prime.into())) {
            Some(Some(next)) => power = next,
            _ => return,
        }
    }
}
