//! Marking with vectors, a batch of markers at a time.

use crate::omega::kernel::Kernel;
use crate::omega::kernel::LANES;
use crate::omega::kernel::multiples::Multiples;
use crate::omega::kernel::scatter::{Scatter, Set};
use crate::omega::primes::PrimeTable;
use crate::omega::primes::batch;
use crate::omega::primes::wheel::Wheel;
use crate::omega::window::Window;

/// Marks by the listed `markers`, up to `last`.
pub fn mark(
    span: Window,
    marks: &mut [u32],
    mut markers: Wheel<'_>,
    last: u32,
    table: &PrimeTable<'_>,
    kernel: Kernel,
) {
    let (mut room, mut offsets, mut list) = ([[0; LANES]; _], [[0; LANES]; _], [0; _]);
    let multiples = Multiples::new(span);
    kernel.run(
        #[inline(always)]
        |kernel| {
            let mut marks = Scatter::new(Set::new(marks, span.width() as u32), &mut list, kernel);
            while let Some(part) = markers.take(batch::BYTES - markers.first % batch::BYTES) {
                let batch = match table.kept.get(part) {
                    Some(kept) => kept,
                    None => batch::decode(part, &mut room),
                };
                multiples.cross(batch.up_to(last), &mut offsets, &mut marks);
            }
            marks.flush();
        },
    );
}
