//! Take-away and splitting games on heaps.

mod rule;

pub(super) use rule::{divnim_heap_rule, rule_from_c};
