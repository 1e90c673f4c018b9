//! The positions that have been met, and the line in which some of them wait for their values.
//!
//! Entries are only appended, so a number names one for as long as it is in line. A hash table
//! chains them, and doubles as they come: a large buffer costs neither time nor cache until it is
//! needed. The line is a doubly linked list through the same entries, so that one can jump it.

use crate::arena::{List, footprint};
use crate::invariant::Assured;
use crate::{Buffer, Error, Result};

/// No entry.
const NONE: u32 = u32::MAX;

/// In line, with its moves not yet listed. Any lower state than these two is a value.
pub(super) const WAITING: u32 = u32::MAX;
/// In line behind its parts. Every position that is ahead of it follows from it.
pub(super) const OPEN: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
enum Field {
    Low,
    High,
    State,
    /// The entry before it in its bucket.
    Chain,
    Ahead,
    Behind,
}

type Entry = [u32; Field::Behind as usize + 1];

fn position(entry: &Entry) -> u64 {
    u64::from(entry[Field::High as usize]) << 32 | u64::from(entry[Field::Low as usize])
}

pub(super) struct Table<'a> {
    entries: List<'a, Entry>,
    /// The last entry of each chain. There are 2^`bits`.
    buckets: List<'a, u32>,
    bits: u32,
    /// The first in line.
    front: u32,
}

impl<'a> Table<'a> {
    pub(super) const fn size(positions: usize) -> usize {
        footprint::<Entry>(positions).saturating_add(footprint::<u32>(positions))
    }

    /// There must be room for a position.
    pub(super) fn new(buffer: &mut Buffer<'a>, positions: usize) -> Result<Self> {
        let mut table = Self {
            entries: buffer.list(positions)?,
            buckets: buffer.list(positions)?,
            bits: 0,
            front: NONE,
        };
        table.buckets.push(NONE)?;
        Ok(table)
    }

    /// The low bits of a position count on from a bucket that the rest choose, by Fibonacci hashing.
    /// So neighbours, such as the heaps that a move can leave, never collide and share the cache.
    #[inline]
    fn bucket(&self, position: u64) -> usize {
        let base = (position >> self.bits).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let base = (base << self.bits >> 32) as usize;
        base.wrapping_add(position as usize) & (self.buckets.len() - 1)
    }

    /// The number and the state of `position`, if it has been met.
    #[inline]
    pub(super) fn find(&self, wanted: u64) -> Option<(u32, u32)> {
        let mut id = self
            .buckets
            .get(self.bucket(wanted))
            .copied()
            .assured_or(NONE);
        loop {
            let entry = self.entries.get(id as usize)?;
            if position(entry) == wanted {
                return Some((id, entry[Field::State as usize]));
            }
            id = entry[Field::Chain as usize];
        }
    }

    #[inline]
    pub(super) fn value(&self, position: u64) -> Option<u32> {
        let (_, state) = self.find(position)?;
        (state < OPEN).then_some(state)
    }

    /// The number, the position and the state of the first in line.
    pub(super) fn first(&self) -> Option<(u32, u64, u32)> {
        let entry = self.entries.get(self.front as usize)?;
        Some((self.front, position(entry), entry[Field::State as usize]))
    }

    /// Puts a new position first in line.
    pub(super) fn enter(&mut self, position: u64) -> Result<()> {
        let id = self.entries.len() as u32;
        let entry = [
            position as u32,
            (position >> 32) as u32,
            WAITING,
            NONE,
            NONE,
            NONE,
        ];
        self.entries.push(entry).map_err(|_| Error::ImpartialFull)?;
        let len = self.buckets.len();
        if self.entries.len() > len && len <= self.buckets.capacity() / 2 {
            self.bits += 1;
            self.rehash();
        } else {
            self.chain(id);
        }
        self.join_line(id);
        Ok(())
    }

    /// Moves one that is in line to the front.
    pub(super) fn promote(&mut self, id: u32) {
        self.leave_line(id);
        self.join_line(id);
    }

    /// With a value, it also leaves the line.
    pub(super) fn set_state(&mut self, id: u32, state: u32) {
        self.set(id, Field::State, state);
        if state < OPEN {
            self.leave_line(id);
        }
    }

    /// Forgets all that are in line, which makes room for others. If there are any, this is linear
    /// in the entries.
    pub(super) fn dismiss_line(&mut self) {
        if self.front == NONE {
            return;
        }
        let mut kept = 0;
        for id in 0..self.entries.len() {
            let entry = self.entries.get(id).copied().assured();
            if entry[Field::State as usize] < OPEN {
                *self.entries.get_mut(kept).assured_or(&mut Entry::default()) = entry;
                kept += 1;
            }
        }
        self.entries.truncate(kept);
        self.front = NONE;
        self.bits = kept.min(self.buckets.len()).checked_ilog2().unwrap_or(0);
        self.rehash();
    }

    fn rehash(&mut self) {
        self.buckets.truncate(0);
        (0..1_usize << self.bits).for_each(|_| self.buckets.push(NONE).assured());
        (0..self.entries.len() as u32).for_each(|id| self.chain(id));
    }

    fn chain(&mut self, id: u32) {
        let bucket = self.bucket(self.entries.get(id as usize).map(position).assured());
        let last = self
            .buckets
            .get_mut(bucket)
            .map(|last| core::mem::replace(last, id));
        self.set(id, Field::Chain, last.assured_or(NONE));
    }

    fn join_line(&mut self, id: u32) {
        self.link(id, self.front);
        self.link(NONE, id);
    }

    fn leave_line(&mut self, id: u32) {
        let entry = self.entries.get(id as usize).copied().assured();
        self.link(entry[Field::Ahead as usize], entry[Field::Behind as usize]);
    }

    /// Makes two entries neighbours in line. `NONE` stands for either end.
    fn link(&mut self, ahead: u32, behind: u32) {
        match ahead {
            NONE => self.front = behind,
            _ => self.set(ahead, Field::Behind, behind),
        }
        if behind != NONE {
            self.set(behind, Field::Ahead, ahead);
        }
    }

    fn set(&mut self, id: u32, field: Field, value: u32) {
        let entry = self.entries.get_mut(id as usize);
        entry.map(|entry| entry[field as usize] = value).assured();
    }
}
