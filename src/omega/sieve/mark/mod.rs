//! The mark sieve, for windows that are wide beside their square root.
//!
//! [`theorem`] says what cells and marks are, and why they give Ω. Most of the primes are above
//! the cube root, and they need only a bit for each number. So a *pass* marks a long span in one
//! run of those primes, and then sieves its cells one short segment at a time.
//!
//! It is arranged in one way for a [scalar] processor, and in another for [vector]s and caches.

pub(super) mod scalar;
pub(super) mod theorem;
pub(super) mod vector;
