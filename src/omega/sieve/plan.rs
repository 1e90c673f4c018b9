//! Which method sieves the next segment, and how wide that is.
//!
//! Each method has a cost for every number and a cost for every segment, which is the price of
//! its primes. The plan takes the least cost per number, so the time has no cliff where the
//! method changes.

use super::cell::{self, Cell};
use super::{blocked, cofactor, price};
use crate::omega::arithmetic::{cube_root, log2, quotient, square_root};
use crate::omega::kernel::VECTORS;
use crate::omega::primes::MAX_CHUNK;
use crate::omega::primes::wheel;
use crate::omega::window::Window;

/// A way to find Ω over a window. All give identical results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Sieves to √hi, adding logarithms: best for a wide window and a fair buffer. Below 2⁶⁰ only.
    Logarithmic,
    /// Sieves to ∛hi and tests what is left: best for a high window or a tiny buffer.
    Cofactor,
    /// Factors each number: best for a very few.
    Factor,
}

/// The least buffer in which the blocked sieve beats the plain one.
const MIN_BLOCKED: usize = blocked::OVERHEAD + MAX_CHUNK;

/// Numbers to a segment of the cofactor sieve: enough to make the primes' share small, and few
/// enough for the L2 cache.
const AMPLE_COFACTORS: u64 = 1 << 17;

/// Numbers to a segment of the logarithmic sieve near `n`. A quarter of a MiB stays in the L2
/// cache; more is worth the misses when there are many primes to start in each segment.
fn ample_cells(n: u64) -> u64 {
    (u64::from(square_root(n)) / 16).clamp(1 << 18, 1 << 22)
}

/// The buffer beyond which no method gets much faster on `window`.
pub(super) fn ample_buffer(window: Window) -> usize {
    let (width, hi) = (window.width(), window.hi());
    let cells = width.min(ample_cells(hi)) as usize;
    let logarithmic = if VECTORS {
        cells + MIN_BLOCKED
    } else {
        let chunk = wheel::bytes_to(square_root(hi)).min(MAX_CHUNK);
        (cells * size_of::<Cell>()).min(4 << 20) + 8 + chunk
    };
    // Lower down, the cofactor sieve is chosen only for windows that fit the other's buffer.
    let cofactors = if hi < 1 << 48 {
        0
    } else {
        width.min(AMPLE_COFACTORS) as usize
    };
    logarithmic.max(cofactors * cofactor::BYTES_PER_NUMBER + 8 + MAX_CHUNK)
}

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
    /// Whether the logarithmic sieve takes its blocked form.
    pub blocked: bool,
    pub segment: Window,
    /// Bytes in which to sieve for the primes that the table lacks.
    pub chunk: usize,
    /// The cost for each number of the segment, as a [`price`].
    pub cost: u64,
}

impl Plan {
    /// The plan for the first segment of `window`.
    pub fn new(window: Window, resources: Resources) -> Self {
        let plan = |method| Self::by(method, window, resources);
        let applies = |&method: &Method| method != Method::Logarithmic || window.lo() < cell::LIMIT;
        if let Some(preferred) = resources.method.filter(applies) {
            return plan(preferred);
        }
        let rivals = [Method::Cofactor, Method::Logarithmic]
            .into_iter()
            .filter(applies);
        let cheaper = |best: Self, rival: Self| if rival.cost < best.cost { rival } else { best };
        rivals.map(plan).fold(plan(Method::Factor), cheaper)
    }

    fn by(method: Method, window: Window, resources: Resources) -> Self {
        let blocked = VECTORS && method == Method::Logarithmic && resources.buffer >= MIN_BLOCKED;
        let needs = Needs::new(method, blocked, window);
        let missing = match needs.last_prime {
            0 => 0,
            last => wheel::bytes_to(last).saturating_sub(resources.table),
        };
        // An eighth of the buffer: a longer chunk restarts its primes less often, but leaves a
        // shorter segment.
        let chunk = missing.min(resources.buffer / 8).min(MAX_CHUNK);
        let room = resources.buffer.saturating_sub(chunk + needs.overhead);
        let segment = window.head(quotient(room as u64, needs.bytes as u64).min(needs.width));

        // π(n) is about n / ln n.
        let last = u64::from(needs.last_prime);
        let primes = quotient(last * 3 / 2, log2(last).into());
        let starting = if blocked {
            price::BLOCKED_SEGMENT + primes * price::VECTOR_PRIME
        } else {
            primes * price::PRIME
        };
        let fixed = starting + price::wheel(missing, chunk, square_root(last));
        let cost = needs.price + quotient(fixed, segment.width());
        Self {
            method,
            blocked,
            segment,
            chunk,
            cost,
        }
    }
}

/// What a method asks for, before the buffer has its say.
struct Needs {
    /// The widest segment that it wants.
    width: u64,
    /// The limit of its primes in such a segment, or 0 if it uses none.
    last_prime: u32,
    /// Bytes for each number, and besides.
    bytes: usize,
    overhead: usize,
    /// The price of each number.
    price: u64,
}

impl Needs {
    fn new(method: Method, blocked: bool, window: Window) -> Self {
        let lo = window.lo();
        match method {
            Method::Logarithmic => {
                let width = ample_cells(lo).min(cell::longest_segment(lo));
                let last_prime = square_root(window.head(width).hi());
                let (bytes, overhead, price) = if blocked {
                    (1, blocked::OVERHEAD, price::blocked_cell(lo))
                } else {
                    (size_of::<Cell>(), 8, price::CELL)
                };
                Self {
                    width,
                    last_prime,
                    bytes,
                    overhead,
                    price,
                }
            }
            Method::Cofactor => Self {
                width: AMPLE_COFACTORS,
                last_prime: cube_root(window.head(AMPLE_COFACTORS).hi()),
                bytes: cofactor::BYTES_PER_NUMBER,
                overhead: 8,
                price: price::cofactor(lo),
            },
            Method::Factor => Self {
                width: 1 << 10,
                last_prime: 0,
                bytes: 1,
                overhead: 0,
                price: price::factor(lo),
            },
        }
    }
}
