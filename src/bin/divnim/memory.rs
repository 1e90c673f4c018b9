//! Memory whose size the input decides, refused rather than fatal when the system has no room.

use std::collections::TryReserveError;
use std::mem::MaybeUninit;

/// `?` turns its error into a `Failure`, or into an `io::Error` that becomes the same one.
pub type Result<T> = std::result::Result<T, TryReserveError>;

/// Room for one of the library's buffers. The system supplies a page only when it is first written,
/// so a solver that stops early costs no more than it used.
#[derive(Default)]
pub struct Memory(Vec<u8>);

impl Memory {
    pub fn reserve(&mut self, size: usize) -> Result<&mut [MaybeUninit<u8>]> {
        self.0.try_reserve_exact(size)?;
        Ok(&mut self.0.spare_capacity_mut()[..size])
    }
}

pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map(|()| items)
}

pub fn filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, item);
    Ok(items)
}

pub fn copy<T: Clone>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    append(&mut copy, items).map(|()| copy)
}

pub fn push<T>(to: &mut Vec<T>, item: T) -> Result<()> {
    to.try_reserve(1).map(|()| to.push(item))
}

pub fn append<T: Clone>(to: &mut Vec<T>, items: &[T]) -> Result<()> {
    to.try_reserve(items.len())?;
    to.extend_from_slice(items);
    Ok(())
}
