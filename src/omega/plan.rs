//! Which method sieves the next segment, and how wide that is.
//!
//! Each method has a cost for every number and a cost for every segment, which is the price of
//! its primes. The plan takes the least cost per number, so the time has no cliff where the
//! method changes.

use core::num::NonZeroU64;

use super::arithmetic::{cube_root, log2, square_root};
use super::cell::{self, Cell};
use super::kernel::VECTORS;
use super::primes::{MAX_CHUNK, MAX_PRIME};
use super::window::Window;
use super::{blocked, cofactor, wheel};

/// A way to find Ω over a window. All give identical results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Sieves to √hi, adding logarithms: best for a wide window and a fair buffer. Below 2⁶² only.
    Logarithmic,
    /// Sieves to ∛hi and tests what is left: best for a high window or a tiny buffer.
    Cofactor,
    /// Factors each number: best for a very few.
    Factor,
}

/// What the steps cost: in 1/16 ns on a desktop core, where `cargo bench --bench methods`
/// compares them with measurements, and in instructions on a microcontroller.
struct Prices {
    /// A number in the logarithmic sieve, blocked and plain.
    cell: [u32; 2],
    /// Finding where a prime first hits, by vectors and by division.
    prime: [u32; 2],
    /// Sieving one byte of the wheel, with patterns and without.
    wheel_byte: u32,
    /// Starting one prime on one chunk of the wheel.
    wheel_prime: u32,
    /// A number in the cofactor sieve, for each of its bits.
    cofactor_bit: u32,
    /// Trial division and a primality test; then a step of rho.
    factor: [u32; 2],
}

const PRICES: Prices = if usize::BITS == 64 {
    Prices {
        cell: [16, 64],
        prime: [8, 130],
        wheel_byte: 50,
        wheel_prime: 300,
        cofactor_bit: 45,
        factor: [12_000, 100],
    }
} else {
    Prices {
        cell: [40, 40],
        prime: [50, 50],
        wheel_byte: 100,
        wheel_prime: 200,
        cofactor_bit: 70,
        factor: [15_000, 150],
    }
};

/// The least buffer in which the blocked sieve beats the plain one.
const MIN_BLOCKED: usize = blocked::OVERHEAD + (8 << 10);

/// What a sieve has to work with.
#[derive(Clone, Copy)]
pub(super) struct Resources {
    /// Bytes of window buffer.
    pub buffer: usize,
    /// Bytes of prime table.
    pub table: usize,
    /// The method that the caller prefers.
    pub method: Option<Method>,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub method: Method,
    pub segment: Window,
    /// Whether the logarithmic sieve takes its blocked form.
    pub blocked: bool,
    /// Bytes in which to sieve for the primes that the table lacks.
    pub chunk: usize,
    /// The cost of the segment, in the units of [`Prices`].
    pub cost: u64,
}

impl Plan {
    /// The plan for the first segment of `window`.
    pub fn new(window: Window, resources: Resources) -> Self {
        let plan = |method| Self::by(method, window, resources);
        let applies = |method| method != Method::Logarithmic || window.lo() < 1 << 62;
        if let Some(preferred) = resources.method.filter(|&method| applies(method)) {
            return plan(preferred);
        }
        let rivals = [Method::Cofactor, Method::Logarithmic].into_iter();
        let rivals = rivals.filter(|&method| applies(method)).map(plan);
        rivals.fold(plan(Method::Factor), |best, rival| {
            if rival.cost_per_number() < best.cost_per_number() {
                rival
            } else {
                best
            }
        })
    }

    pub fn cost_per_number(self) -> u64 {
        quotient(self.cost, self.segment.width())
    }

    fn by(method: Method, window: Window, resources: Resources) -> Self {
        let blocked = VECTORS && method == Method::Logarithmic && resources.buffer >= MIN_BLOCKED;
        let shape = Shape::new(method, blocked, window);
        let missing = wheel::bytes_to(shape.limit).saturating_sub(resources.table);
        // An eighth of the buffer: a longer chunk restarts its primes less often, but leaves a
        // shorter segment.
        let chunk = missing.min(resources.buffer / 8).min(MAX_CHUNK);
        let room = resources.buffer.saturating_sub(chunk + shape.overhead);
        let segment = window.head(quotient(room as u64, shape.bytes_per_number).min(shape.width));

        let restarts = quotient(missing as u64, chunk as u64);
        let base_primes = square_root(shape.limit.into()) / 4;
        let form = usize::from(!blocked);
        let cost = segment.width() * shape.price_per_number
            + prime_count(shape.limit) * u64::from(PRICES.prime[form])
            + missing as u64 * u64::from(PRICES.wheel_byte)
            + restarts * u64::from(base_primes * PRICES.wheel_prime);
        Self {
            method,
            segment,
            blocked,
            chunk,
            cost,
        }
    }
}

/// The buffer beyond which no method gets faster on `window`.
pub(super) fn ample_buffer(window: Window) -> usize {
    let top = Window::new(window.hi(), window.hi()).unwrap_or(window);
    let width = window.width();
    let cells = width.min(Shape::ample_cells(top.hi())) as usize;
    let cofactors = width.min(Shape::AMPLE_COFACTORS) as usize;
    let logarithmic = cells * size_of::<Cell>() + if VECTORS { MIN_BLOCKED } else { 16 };
    let chunk = wheel::bytes_to(square_root(window.hi())).min(MAX_CHUNK);
    // From here on the cofactor sieve may be the choice even for a wide segment.
    let high = window.hi() >= 1 << 48;
    chunk + logarithmic.max(usize::from(high) * (cofactors * cofactor::BYTES_PER_NUMBER + 16))
}

/// What a method asks for, before the buffer has its say.
struct Shape {
    /// The widest segment that it wants.
    width: u64,
    /// Its largest prime in such a segment.
    limit: u32,
    bytes_per_number: u64,
    overhead: usize,
    price_per_number: u64,
}

impl Shape {
    /// Enough to make the primes' share small, and few enough for the L2 cache.
    const AMPLE_COFACTORS: u64 = 1 << 17;

    /// Half a MiB of cells stays in the L2 cache. More is worth the misses when there are many
    /// primes to start in each segment.
    fn ample_cells(hi: u64) -> u64 {
        (u64::from(square_root(hi)) / 4).clamp(1 << 18, 1 << 21)
    }

    fn new(method: Method, blocked: bool, window: Window) -> Self {
        let bits = log2(window.lo()) + 1;
        match method {
            Method::Logarithmic => {
                let width = Self::ample_cells(window.lo()).min(cell::longest_segment(window.lo()));
                let width = width.min((1 << 62) - window.lo());
                Self {
                    width,
                    limit: square_root(window.head(width).hi()).min(MAX_PRIME),
                    bytes_per_number: size_of::<Cell>() as u64,
                    overhead: if blocked { blocked::OVERHEAD } else { 8 },
                    price_per_number: PRICES.cell[usize::from(!blocked)].into(),
                }
            }
            Method::Cofactor => Self {
                width: Self::AMPLE_COFACTORS,
                limit: cube_root(window.head(Self::AMPLE_COFACTORS).hi()),
                bytes_per_number: cofactor::BYTES_PER_NUMBER as u64,
                overhead: 8,
                price_per_number: (PRICES.cofactor_bit * bits).into(),
            },
            Method::Factor => Self {
                width: 1 << 10,
                limit: 0,
                bytes_per_number: 1,
                overhead: 0,
                price_per_number: factor_cost(window.lo()),
            },
        }
    }
}

/// The mean cost of factoring a number near `n`.
pub(super) fn factor_cost(n: u64) -> u64 {
    let [fixed, step] = PRICES.factor;
    u64::from(fixed + (step << (log2(n) * 3 / 16)))
}

/// π(n), roughly: n / ln n.
fn prime_count(n: u32) -> u64 {
    quotient(u64::from(n) * 3 / 2, log2(n.into()).into())
}

/// The quotient, or the dividend if the divisor is 0.
fn quotient(dividend: u64, divisor: u64) -> u64 {
    dividend / NonZeroU64::new(divisor).unwrap_or(NonZeroU64::MIN)
}
