//! Take-away and splitting games on heaps.

// The header follows this order; the blank lines keep rustfmt from sorting it.
mod rule;

mod moves;

mod table;

mod misere;

pub(super) use rule::{divnim_heap_rule, with_rule};
