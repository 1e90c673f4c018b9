//! The manual is true: each command that it shows prints what it shows, and its links lead somewhere.
//!
//! `ffi-tests` compiles its C and C++, and its Rust runs as doctests.

#![cfg(unix)]

#[path = "../support/manual.rs"]
mod manual;

use std::path::Path;
use std::process::{Command, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// What a shell prints for `line`, with errors after the output.
fn run(line: &str) -> String {
    let line = line.replace("cargo run -q --release --features cli --", "divnim");
    let folder = Path::new(env!("CARGO_BIN_EXE_divnim")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &line])
        .current_dir(ROOT)
        .env("PATH", path);
    let output = shell.stdin(Stdio::null()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn commands_print_what_is_shown() {
    let blocks = manual::blocks(Path::new(ROOT), "console");
    assert!(blocks.len() > 10);
    for (page, block) in blocks {
        for exchange in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
            let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            assert_eq!(run(line).trim_end(), shown.trim_end(), "{page:?}: {line}");
        }
    }
}

#[test]
fn links_lead_to_files() {
    let mut links = 0;
    for (page, text) in manual::pages(Path::new(ROOT)) {
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{page:?}: {target}");
            links += 1;
        }
    }
    assert!(links > 10);
}
