//! Short of memory, the command answers or says so. It does not abort.

// An emulator or a sanitizer needs far more address space than these limits give.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use crate::support::command::{Run, divnim_within};

#[track_caller]
fn answers_or_refuses(run: Run) {
    let refused = run.status == Some(1) && run.stderr.contains("not enough memory");
    assert!(
        run.status == Some(0) || refused,
        "{:?}: {}",
        run.status,
        run.stderr
    );
}

#[test]
fn deep_and_wide_trees() {
    const NODES: usize = 600_000;
    let deep = format!("{}0{}", "[".repeat(NODES), "]".repeat(NODES));
    let wide = format!("[{}0]", "0,".repeat(NODES));
    for mib in (40..=130).step_by(10) {
        answers_or_refuses(divnim_within(mib, "tree take:1 600000 --brief", ""));
        answers_or_refuses(divnim_within(mib, "tree minimax --json", &deep));
        answers_or_refuses(divnim_within(mib, "tree minimax --brief", &wide));
    }
}

#[test]
fn long_lines_of_numbers() {
    let ones = "1 ".repeat(7_000_000);
    divnim_within(48, "solve --judge", &ones).fails(2, "expected lo, hi");
    divnim_within(48, "solve --judge", format!("1 1 {{{ones}}}")).fails(1, "not enough memory");
}

#[test]
fn long_files_and_words() {
    let windows = format!("1 1{}", " \r\n".repeat(10_000_000));
    assert_eq!(
        divnim_within(56, "nim --judge", windows).text(),
        "Player 1\n"
    );
    let word = "1".repeat(30_000_000);
    divnim_within(56, "nim --judge", &word).fails(2, "at most 1000 characters");
    divnim_within(56, "tree minimax", &word).fails(2, "at most 1000 characters");
    divnim_within(56, "nim --judge", vec![0xE8; 30_000_000]).fails(1, "not enough memory");
}

#[test]
fn long_labels() {
    let label = r"\\".repeat(15_000_000);
    let title = format!(r#"EFG 2 R "{label}" {{ "a" }} t "" 0"#);
    let name = format!(r#"EFG 2 R "" {{ "a" }} t "{label}" 0"#);
    for mib in [56, 80, 128] {
        answers_or_refuses(divnim_within(mib, "tree efg", &title));
        answers_or_refuses(divnim_within(mib, "tree efg", &name));
    }
}

#[test]
fn many_cases_as_json() {
    let answer = divnim_within(80, "solve --judge --json", "1 12 {}\n".repeat(200_000)).text();
    assert_eq!(answer.matches("normal").count(), 200_000);
}
