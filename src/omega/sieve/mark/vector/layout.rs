//! How a pass of the mark sieve divides its memory, and what it costs.

use super::{Stage, VectorPass};
use crate::omega::arithmetic::{log2, scale, square_root};
use crate::omega::primes::eratosthenes::MAX_CHUNK;
use crate::omega::primes::wheel::{self, SPAN};
use crate::omega::sieve::mark::theorem::{self, Cell};
use crate::omega::sieve::price::{Prices, Resources};
use crate::omega::window::Window;

/// A segment is a whole number of these, but for the last of a span.
pub const RUN: usize = super::cells::RUN;

/// Each part of the memory starts at a multiple of this.
const LINE: usize = 32;

pub fn whole_lines(bytes: usize) -> usize {
    bytes.next_multiple_of(LINE)
}

pub fn mark_bytes(width: u32) -> usize {
    whole_lines(width.div_ceil(8) as usize)
}

/// What a pass would take if memory were free.
struct Ample {
    span: u32,
    segment: u32,
    small: u32,
    /// The bytes of small primes that the table lacks.
    found: usize,
}

impl Ample {
    /// For a span from `lo` of at most `width` numbers.
    #[inline(always)]
    fn new(lo: u64, width: u64, table: usize, prices: &Prices) -> Self {
        // In a span twice as long as the markers are large, their hits cost far more than finding
        // and starting them.
        let enough = square_root(lo).max(1 << 17).min(prices.longest_span / 2) * 2;
        let span = width.min(enough.into());
        let small = theorem::small_bytes(lo.saturating_add(span - 1));
        // Likewise for a segment and the small primes, for as long as it fits the L2 cache.
        let [shortest, longest] = prices.segment_range;
        Self {
            span: span as u32,
            segment: (small * SPAN).max(shortest).min(longest),
            small,
            found: whole_lines((small as usize).saturating_sub(table)),
        }
    }

    /// The bytes for cells, which before that hold the markers that are being sifted.
    fn cell_bytes(&self, sifted: usize) -> usize {
        let cells = (self.segment.min(self.span) as usize).next_multiple_of(RUN);
        (cells * size_of::<Cell>()).max(whole_lines(sifted.min(MAX_CHUNK)))
    }
}

/// The memory beyond which no pass over `window` gets much faster.
pub fn ample_bytes(window: Window, prices: &Prices) -> usize {
    let ample = Ample::new(window.hi(), window.width(), 0, prices);
    let sifted = wheel::bytes_to(square_root(window.hi()));
    ample.found + ample.cell_bytes(sifted) + mark_bytes(ample.span)
}

impl VectorPass {
    /// The first pass over `window` and its price for each number, unless memory is too short.
    #[inline(always)]
    pub fn plan(window: Window, resources: Resources) -> Option<(Self, u32)> {
        let prices = resources.prices;
        let longest = window.width().min(theorem::longest_span(window.lo()));
        let ample = Ample::new(window.lo(), longest, resources.table, prices);
        let room = resources.bytes.checked_sub(ample.found)? / LINE * LINE;
        // The first cells get from an eighth to a quarter, the more the more small primes each
        // segment has to start. More would save segments, but cost passes.
        let share = (ample.small as usize).min(room / 4).max(room / 8);
        let least_cells = whole_lines(share).min(ample.cell_bytes(0));
        let least_cells = least_cells.max(RUN * size_of::<Cell>());
        let fit = room.checked_sub(least_cells + LINE)?.min(1 << 27) as u32 * 8 + 8 * LINE as u32;
        // The last few passes are equally wide, which leaves each more room for cells.
        let left = window.head(u32::MAX.into()).width() as u32;
        let even = left.div_ceil(left.div_ceil(fit.max(1)).max(1));
        let width = even.min(ample.span);

        let span = window.head(width.into());
        let last_marker = square_root(span.hi());
        let markers = (wheel::bytes_to(last_marker) as u32).saturating_sub(ample.small);
        let sifted = wheel::bytes_to(last_marker).saturating_sub(resources.table);
        let marks = mark_bytes(width);
        let cells = ample.cell_bytes(sifted).min(room - marks);
        let mean_segment = ((cells + marks * 3 / 8) as u32 / 2)
            .min(ample.segment)
            .min(width);

        let chunk = cells.min(MAX_CHUNK) as u32;
        let sifted = markers.min(sifted as u32);
        let (depth, marking) = listed_markers(prices, width, last_marker, markers, sifted, chunk);
        let small_primes = prices.small_prime * 45 / log2((ample.small * SPAN).into()).max(1);
        let price = prices.cell(ample.small)
            + scale(1, prices.segment, mean_segment)
            + scale(ample.small, small_primes, mean_segment);
        let pass = Self {
            span,
            bytes: ample.found + cells + marks,
            max_segment: ample.segment,
            small: ample.small,
            last_marker,
            depth,
            stage: Stage::Primes(0),
        };
        Some((pass, price.saturating_add(marking)))
    }
}

/// How deeply to sift the markers, and the price of marking for each of `width` numbers.
///
/// They take `markers` bytes of the wheel up to `z`, and the table lacks `sifted` of those.
fn listed_markers(
    prices: &Prices,
    width: u32,
    z: u32,
    markers: u32,
    sifted: u32,
    chunk: u32,
) -> (u16, u32) {
    // Each prime marker hits ln z · ln(3/2) · width / z numbers, on average.
    let bits = log2(z.into()).max(1);
    let hit = prices.mark(width);
    let each = prices
        .marker(z)
        .saturating_add(scale(hit * bits * 9 / 32, width, z));
    let depth = prices.depth(chunk, each).min(square_root(z.into()) + 1);
    // A byte holds 45 / log₂ z primes, or 25 / log₂ depth numbers that sifting leaves.
    let per_byte = |sifted_bits: u32| scale(each, 45, bits.min(sifted_bits * 9 / 5).max(1));
    let listed = scale(markers - sifted, per_byte(bits), width).saturating_add(scale(
        sifted,
        per_byte(log2(depth.into())).saturating_add(prices.sift(chunk, depth)),
        width,
    ));
    (depth.min(u16::MAX.into()) as u16, listed)
}
