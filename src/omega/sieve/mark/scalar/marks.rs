//! Marking without vectors.
//!
//! Listing the primes to z takes a small processor longer than trying some composites too. So the
//! markers are whole residue classes, which need neither a table nor scratch memory.

use core::num::NonZeroU32;
use core::ops::Range;

use crate::invariant::Assured;
use crate::omega::kernel::Kernel;
use crate::omega::kernel::division::{Dividend, divide};
use crate::omega::primes::wheel::{SPAN, Wheel};
use crate::omega::window::Window;

/// Classes are followed in words, which leaves room for the sum of two markers.
pub const LAST_MARKER: u32 = 1 << 30;

/// Marks by classes that hold every prime up to `z` in the first few of these `bytes` of the wheel.
/// Returns the byte at which it stopped. The `small` primes fill the bytes before the markers.
pub fn mark(
    span: Window,
    marks: &mut [u32],
    small: usize,
    bytes: Range<usize>,
    z: u32,
    kernel: Kernel,
) -> usize {
    debug_assert!(bytes.start >= small && z <= LAST_MARKER);
    let (hi, mut marks) = (
        Dividend::new(span.hi(), kernel),
        Marks {
            words: marks,
            width: span.width() as u32,
        },
    );
    // A step at most doubles the markers, so that one method suits them all.
    let (first, end) = (bytes.start, bytes.end.min(2 * bytes.start));
    let is_short = kernel.has_divider() && first >= 7 && end as u32 * SPAN <= hi.last_short();
    // Near y the differences need many carries, and long division is faster. Both are slow there.
    let divides = is_short || first < 4 * small;
    let end = if is_short || first >= 16 * small {
        end
    } else {
        end.min(first + 1024)
    };
    let last = z.min(end as u32 * SPAN);
    let classes = Wheel {
        first,
        bytes: &[!0; 7][..if divides { 7 } else { 1 }],
    };
    for start in classes.primes().take_while(|start| start.get() <= last) {
        if !divides {
            by_differences(&mut marks, &hi, start.get(), last);
        } else if start.get() % 7 == 0 {
            continue;
        } else if is_short {
            by_short_division(marks.words, marks.width, &hi, start.get(), last);
        } else {
            let mut marker = start;
            while marker.get() <= last {
                marks.cross_out_of_line(divide(span.hi(), marker, kernel).1, marker.get());
                marker = marker.saturating_add(210);
            }
        }
    }
    end
}

/// The class of `start` modulo 210. This is the loop that a small buffer spends its time in, and
/// by itself it keeps everything in registers.
#[inline(never)]
fn by_short_division(words: &mut [u32], width: u32, hi: &Dividend, start: u32, last: u32) {
    let mut marks = Marks { words, width };
    // Going down, the test for the end also shows the compiler that a marker is not 0.
    let mut marker = last - (last - start) % 210;
    let before = start - 1;
    while marker > before {
        let divisor = NonZeroU32::new(marker).assured_or(NonZeroU32::MIN);
        marks.cross(hi.divide_short(divisor).1, marker);
        marker -= 210;
    }
}

/// The class of `start` modulo S = 30, from the top down, with no division but at the top.
///
/// It keeps hi = q·d + r and q·S = t·(d − S) + g, and h = 2·t·S. Going from d to d − S adds t to q,
/// g to r, and h to g. Whenever g or r reaches d, that is carried into t or q, neither of which is
/// needed itself. This is how Bresenham draws a curve.
#[inline(never)]
fn by_differences(marks: &mut Marks<'_>, hi: &Dividend, start: u32, last: u32) {
    const S: u32 = SPAN;
    let divide = |dividend, odd| divide(dividend, NonZeroU32::MIN | odd, hi.kernel());
    let mut d = last - (last - start) % S;
    let (q, mut r) = divide(hi.value(), d);
    let (t, mut g) = divide(q * u64::from(S), d - S);
    let (mut h, width) = (2 * t as u32 * S, marks.width);
    loop {
        debug_assert_eq!(u64::from(r), hi.value() % u64::from(d));
        if r < width {
            marks.cross_out_of_line(r, d);
        }
        if d == start {
            return;
        }
        d -= S;
        while g >= d {
            (g, h) = (g - d, h + 2 * S);
        }
        (r, g) = (r + g, g + h);
        while r >= d {
            (r, g) = (r - d, g + S);
        }
    }
}

struct Marks<'a> {
    words: &'a mut [u32],
    width: u32,
}

impl Marks<'_> {
    /// Marks the multiples of `marker`, the last of which lies `remainder` below hi.
    #[inline(always)]
    fn cross(&mut self, remainder: u32, marker: u32) {
        if remainder >= self.width {
            return;
        }
        let mut offset = self.width - 1 - remainder;
        while let Some(word) = self.words.get_mut(offset as usize / 32) {
            *word |= 1 << (offset % 32);
            match offset.checked_sub(marker) {
                Some(next) => offset = next,
                None => return,
            }
        }
    }

    /// Leaves the few registers of a Cortex-M0 to the caller's loop.
    #[cold]
    #[inline(never)]
    fn cross_out_of_line(&mut self, remainder: u32, marker: u32) {
        self.cross(remainder, marker);
    }
}
