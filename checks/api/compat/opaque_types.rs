//! The auto traits of each `impl Trait` that the release returns. Callers can rely on them, but
//! rustdoc does not show them. It is enough that this compiles.

use std::panic::{RefUnwindSafe, UnwindSafe};

fn has_all(_: impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe) {}

fn main() {
    let _ = |factors: divnim::omega::Factors, solution: divnim::tree::Solution<'_>| {
        has_all(factors.with_multiplicity());
        has_all(solution.nodes());
        has_all(solution.path());
        has_all(solution.root().children());
        has_all(solution.root().best_children());
    };
}
