//! Take-away and splitting games on heaps.

mod notation;
mod replacement;
mod rule;

pub use notation::ParseRuleError;
pub use replacement::{Replacement, Replacements};
pub use rule::Rule;
