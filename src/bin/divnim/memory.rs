//! Buffers for the library, refused rather than fatal when the system has no room.

use std::mem::MaybeUninit;

use crate::failure::{Failure, Result};

/// Room for one buffer at a time. The system supplies a page only when it is first written, so a
/// solver that stops early costs no more than it used.
#[derive(Default)]
pub struct Memory(Vec<u8>);

impl Memory {
    pub fn reserve(&mut self, size: usize) -> Result<&mut [MaybeUninit<u8>]> {
        let no_memory = |_| Failure::refused(format!("not enough memory for {size} bytes"));
        self.0.try_reserve_exact(size).map_err(no_memory)?;
        Ok(&mut self.0.spare_capacity_mut()[..size])
    }
}
