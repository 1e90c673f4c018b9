//! Game trees and backward induction.

#[path = "../support/mod.rs"]
mod support;

mod games;
mod induction;
