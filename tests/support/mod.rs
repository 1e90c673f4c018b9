//! What the integration tests share: reference tables, seeded cases and the command.

#![allow(dead_code, reason = "each test crate uses a part")]

#[cfg(feature = "cli")]
pub mod command;
pub mod oracle;
pub mod setup;

use proptest::test_runner::{Config, RngSeed};

/// The rows of a table in `tests/data`, without its comments.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<String>> = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

/// A cell that lists numbers, apart by commas or spaces; `-` is none.
pub fn numbers(cell: &str) -> Vec<u64> {
    let items = cell.split([',', ' ']).filter(|&item| item != "-");
    items.map(|item| item.parse().unwrap()).collect()
}

/// Makes a property test try the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(845),
        failure_persistence: None,
        ..Config::default()
    }
}
