//! Setting up the misère solver, and reporting its limits.

use divnim::Error;
use divnim::games::heap::{Misere, Rule};

use crate::bar::Bar;
use crate::failure::{Failure, Result};
use crate::memory::Memory;

/// The most tokens that a misère search takes on, under any rule.
pub const SEARCH_TOKENS: u64 = 65_535;

pub fn solver<'a>(memory: &'a mut Memory, rule: &Rule, tokens: u64) -> Result<Misere<'a>> {
    let buffer = memory.reserve(Misere::size(rule, tokens))?;
    let mut bar = Bar::new("values");
    Ok(Misere::new(buffer, rule, tokens, Some(&mut bar))?)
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
