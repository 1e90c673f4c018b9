//! Builds the solvers of the heap games, with memory and a progress bar.

use std::mem::MaybeUninit;

use divnim::Error;
use divnim::games::heap::{Misere, Rule, Table};

use crate::bar::Bar;
use crate::failure::{Failure, Result};

/// Room for one solver. The system supplies a page only when it is first written, so a table that
/// stops early costs no more than it used.
#[derive(Default)]
pub struct Memory(Vec<u8>);

impl Memory {
    pub fn reserve(&mut self, size: usize) -> Result<&mut [MaybeUninit<u8>]> {
        let no_memory = |_| Failure::refused(format!("not enough memory for {size} bytes"));
        self.0.try_reserve_exact(size).map_err(no_memory)?;
        Ok(self.0.spare_capacity_mut())
    }

    pub fn table(&mut self, rule: &Rule, max_heap: u64) -> Result<Table<'_>> {
        let buffer = self.reserve(Table::size(rule, max_heap))?;
        Ok(Table::new(
            buffer,
            rule,
            max_heap,
            Some(&mut Bar::new("values")),
        )?)
    }

    pub fn misere(&mut self, rule: &Rule, tokens: u64) -> Result<Misere<'_>> {
        let buffer = self.reserve(Misere::size(rule, tokens))?;
        Ok(Misere::new(
            buffer,
            rule,
            tokens,
            Some(&mut Bar::new("values")),
        )?)
    }
}

/// Adds the limit to a refusal of the misère search.
pub fn explain_search(error: Error) -> Failure {
    match error {
        Error::SearchTooLarge => Failure::refused(format!(
            "{error}: no theorem covers its misère play, and the limit is 3 million positions \
             and 100 tokens, or 65535 tokens under a rule that never splits"
        )),
        _ => error.into(),
    }
}
