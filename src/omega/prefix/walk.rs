//! The walk over every m that can be multiplied by a prime at least as large as its own.

use heapless::Vec;

use super::meter::Meter;
use super::pi::Pi;
use crate::arena::{List, footprint};
use crate::omega::arithmetic::quotient;
use crate::omega::window::Histogram;
use crate::{Buffer, Error, Result};

/// The primes to √x, each with its reciprocal.
pub(super) struct Primes<'a> {
    values: List<'a, u32>,
    reciprocals: List<'a, f64>,
}

impl<'a> Primes<'a> {
    pub fn size(capacity: usize) -> usize {
        footprint::<u32>(capacity) + footprint::<f64>(capacity)
    }

    pub fn new(buffer: &mut Buffer<'a>, capacity: usize) -> Result<Self> {
        let (values, reciprocals) = (buffer.list(capacity)?, buffer.list(capacity)?);
        Ok(Self {
            values,
            reciprocals,
        })
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn push(&mut self, prime: u32) -> Result<()> {
        self.values.push(prime)?;
        self.reciprocals.push(1.0 / f64::from(prime))
    }
}

/// An m on the walk, whose depth is Ω(m).
struct Node {
    m: u64,
    /// ⌊x/m⌋.
    room: u64,
    /// The index of the next prime to multiply it by.
    next: usize,
}

/// The numbers m·q for the primes q from some index on, which are yet to be counted.
struct Term {
    m: u64,
    room: u64,
    first: usize,
    omega: usize,
}

/// Terms are counted this many at a time. Each misses the cache, and so their waits overlap.
const TERMS: usize = 32;

fn count(terms: &[Term], pi: &Pi<'_>, histogram: &mut Histogram) {
    for term in terms {
        let primes = pi
            .large_at(term.m)
            .unwrap_or_else(|| pi.small.at(term.room));
        histogram[term.omega % 64] += primes - term.first as u64;
    }
}

/// Visits the m depth first, multiplying by primes in ascending order. The child m·p counts the
/// numbers m·p·q, for the primes q from p on.
pub(super) fn walk(
    x: u64,
    pi: &Pi<'_>,
    primes: &Primes<'_>,
    histogram: &mut Histogram,
    meter: &mut Meter<'_>,
) -> Result<()> {
    histogram[1] = pi.large_at(1).unwrap_or(0);
    let mut terms: Vec<Term, TERMS> = Vec::new();
    let mut path: Vec<Node, 64> = Vec::new();
    let mut node = Node {
        m: 1,
        room: x,
        next: 0,
    };
    loop {
        let omega = path.len() + 2;
        let p = primes.values.get(node.next).map_or(0, |&p| u64::from(p));
        let (m, room, next) = (node.m * p, quotient(node.room, p), node.next);
        // A child is visited if it has children, or if its π is in the large table.
        if p > 0 && (p * p <= room || (p <= room && pi.large_at(m).is_some())) {
            if terms.is_full() {
                count(&terms, pi, histogram);
                terms.clear();
            }
            terms
                .push(Term {
                    m,
                    room,
                    first: next,
                    omega,
                })
                .map_err(|_| Error::BeyondLimit)?;
            node.next += 1;
            let parent = core::mem::replace(&mut node, Node { m, room, next });
            path.push(parent).map_err(|_| Error::BeyondLimit)?;
            continue;
        }
        // The other children, up to the square root, are nearly all of the walk.
        let end = match libm::sqrt(node.room as f64) as u64 {
            ..2 => 0,
            root => pi.small.at(root) as usize,
        };
        let leaves = primes.reciprocals.get(next..end).unwrap_or_default();
        let counts = leaves
            .iter()
            .map(|&reciprocal| pi.small.at_quotient(node.room, reciprocal));
        let indices = leaves.len() as u64 * (next + end).saturating_sub(1) as u64 / 2;
        histogram[omega % 64] += counts.sum::<u64>() - indices;
        meter.advance(leaves.len() + 1)?;
        match path.pop() {
            Some(parent) => node = parent,
            None => break,
        }
    }
    count(&terms, pi, histogram);
    Ok(())
}
