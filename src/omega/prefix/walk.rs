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

/// Visits the m depth first, multiplying by primes in ascending order. The child m·p counts the
/// numbers m·p·q, for the primes q from p on.
pub(super) fn walk(
    x: u64,
    pi: &Pi<'_>,
    primes: &Primes<'_>,
    histogram: &mut Histogram,
    meter: &mut Meter<'_>,
) -> Result<()> {
    let large = |m: u64| pi.large.get(usize::try_from(m).ok()?).copied();
    histogram[1] = large(1).unwrap_or(0);
    let mut path: Vec<Node, 64> = Vec::new();
    let mut node = Node {
        m: 1,
        room: x,
        next: 0,
    };
    loop {
        let total = &mut histogram[(path.len() + 2) % 64];
        let p = primes.values.get(node.next).map_or(0, |&p| u64::from(p));
        let (m, room, next) = (node.m * p, quotient(node.room, p), node.next);
        // A child is visited if it has children, or if its π is in the large table.
        if p > 0 && (p * p <= room || (p <= room && large(m).is_some())) {
            *total += large(m).unwrap_or_else(|| pi.small.at(room)) - next as u64;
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
        *total += counts.sum::<u64>() - indices;
        meter.advance(leaves.len() + 1)?;
        match path.pop() {
            Some(parent) => node = parent,
            None => return Ok(()),
        }
    }
}
