//! What the commands share in setting up a solver and in reporting its limits.

use std::mem::MaybeUninit;

use divnim::Error;
use divnim::games::heap::{Misere, Rule};

use crate::bar::Bar;
use crate::failure::{Failure, Result};

/// The most tokens that a misère search takes on, under any rule.
pub const SEARCH_TOKENS: u64 = 65_535;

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

    pub fn misere(&mut self, rule: &Rule, tokens: u64) -> Result<Misere<'_>> {
        let buffer = self.reserve(Misere::size(rule, tokens))?;
        let mut bar = Bar::new("values");
        Ok(Misere::new(buffer, rule, tokens, Some(&mut bar))?)
    }
}

/// Adds the limit to a refusal of the misère search.
pub fn explain_search(error: Error) -> Failure {
    match error {
        Error::SearchTooLarge => Failure::refused(format!(
            "{error}: no theorem covers its misère play, and the limit is about 786,000 positions \
             and 100 tokens, or {SEARCH_TOKENS} tokens under a rule that never splits"
        )),
        _ => error.into(),
    }
}
