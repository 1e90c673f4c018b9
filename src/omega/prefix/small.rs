//! The smallest x, by a table of Ω for the odd numbers.

use crate::invariant::Assured;
use crate::omega::window::Histogram;
use crate::{Buffer, Result};

/// Up to here the table keeps to the promised size, and past here the main count does.
pub(super) const MAX: u64 = 1023;

pub(super) fn size(x: u64) -> usize {
    x as usize / 2 + 1
}

pub(super) fn count(mut buffer: Buffer<'_>, x: usize, histogram: &mut Histogram) -> Result<()> {
    let omegas = buffer.slice(x.div_ceil(2), 0_u8)?;
    for odd in (1..x + 1).step_by(2) {
        // Ω is one more than the most that a proper divisor has, and each of those came earlier.
        let omega = omegas.get(odd / 2).copied().assured();
        let mut multiple = 3 * odd;
        while let Some(most) = omegas.get_mut(multiple / 2) {
            *most = (omega + 1).max(*most);
            multiple += 2 * odd;
        }
        for twos in (0..).take_while(|twos| odd << twos <= x) {
            histogram[(usize::from(omega) + twos) % 64] += 1;
        }
    }
    Ok(())
}
