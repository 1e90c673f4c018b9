//! The C ABI, from which cbindgen writes `include/divnim.h`.
//!
//! Each function checks its pointers and calls the safe API. The *C contract* that the safety
//! comments rely on is stated once, at the top of the header (see `cbindgen.toml`).

#![allow(unsafe_code, non_camel_case_types)]
#![allow(clippy::missing_safety_doc, reason = "the C contract covers all")]

// The header follows this order; the blank lines keep rustfmt from sorting it.
mod version;

mod status;

mod progress;

mod outcome;

mod sieve;

mod omega;

mod divnim;

mod steps;

mod route;

mod boards;

mod play;

mod nim;

mod heap;

mod max_min;

mod tree;

#[cfg(divnim_standalone)]
mod panic;
mod pointer;
mod runtime;
mod visitor;
