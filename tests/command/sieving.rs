//! The commands `solve`, `omega` and `move`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::command::{divnim, divnim_with};
use crate::support::oracle;
use serde_json::json;

#[test]
fn solve_takes_a_board_in_any_form() {
    for board in [
        "12 16 29 24 28",
        "{12, 16, 29, 24, 28}",
        "{12,16,29,24,28}",
        "12LL 2^4 29 24 28",
    ] {
        let answer = divnim(&format!("solve 10 30 {board} --json")).json();
        assert_eq!(answer, json!({"normal": 6, "misere": 6}), "{board}");
    }
    assert_eq!(divnim("solve 1 12 {}").text(), "normal: 1\nmisere: 5\n");
}

#[test]
fn numbers_are_evaluated_exactly() {
    let from = |text: &str| divnim(&format!("move {text} --json")).json()["move"]["from"].clone();
    for (text, value) in [
        ("1e12", 1_000_000_000_000),
        ("1.5E+3", 1500),
        ("10^12-10^5", 999_999_900_000),
        ("2^64-1", u64::MAX),
        ("2^53+1", (1 << 53) + 1),
        ("3*10^18", 3_000_000_000_000_000_000),
        ("1_000_000", 1_000_000),
        ("1000000000000LL", 1_000_000_000_000),
    ] {
        assert_eq!(from(text), json!(value), "{text}");
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (line, cause) in [
        ("solve 0 5", "lo is 0"),
        ("solve 6 5", "lo is greater than hi"),
        ("solve 1 1e15 3 0", "the board holds a 0"),
        ("move 0", "the board holds a 0"),
        ("solve 1", "<HI>"),
        ("solve -5 9", "is negative"),
        ("solve 1 2^64", "greater than 2^64-1"),
        ("solve 1 9^9^9", "not a number"),
        ("solve 1 1e400", "greater than 2^64-1"),
        ("solve 1 1.25e1", "not a whole number"),
        ("solve 1 1.000", "not a number"),
        ("solve 1 9 1,000", "one number or several"),
        ("solve 1 9 {1, 2", "not a number"),
        ("omega 1 9 --memory 2047", "at least 2048 bytes"),
        ("omega 1 9 --threads 0", "from 1 to 1024"),
        ("omega 1 9 -k 64", "below 64"),
        ("omega 1 9 --memory 1.5GB", "such as 1500MB"),
        ("solve 1 9 {1,000,2}", "one number or several"),
        ("solve 1 9 --judge", "cannot be used with"),
        ("move", "BOARD"),
    ] {
        divnim(line).fails(2, cause);
    }
}

#[test]
fn a_hopeless_job_is_refused_with_its_estimate() {
    divnim("omega 1 2^64-1").fails(1, "years or more; pass --force");
    divnim("solve 1 1e13 --memory 1MiB --threads 1").fails(1, "hours; pass --force");
}

#[test]
fn every_route_gives_the_same_histogram() {
    let (lo, hi) = (5_000_000, 11_000_000);
    let expected = json!(oracle::histogram(&oracle::omegas(lo, hi))[..]);
    for options in [
        "",
        "--memory 2048",
        "--memory 30k --threads 1",
        "--memory 30k --threads 3",
    ] {
        let answer = divnim(&format!("omega {lo} {hi} --json {options}")).json();
        assert_eq!(answer["histogram"], expected, "{options}");
    }
}

/// π(10¹⁰) is in OEIS A006880, and the Liouville sum in A090410.
#[test]
fn a_whole_prefix() {
    assert_eq!(
        divnim("solve 1 1e10 --json").json(),
        json!({"normal": 1, "misere": 455_052_511})
    );
    assert_eq!(divnim("omega 1 1e10 --json").json()["liouville"], -116_026);
    assert_eq!(divnim("omega 1 1e10 -k 1").text(), "455052511\n");
    assert_eq!(divnim("omega 1 1024 -k 1e1").text(), "1\n");
}

#[test]
fn lists_are_in_order_in_any_memory() {
    let (lo, hi) = (1_000_000_000, 1_000_400_000);
    let pairs: Vec<(u64, u8)> = (lo..).zip(oracle::omegas(lo, hi)).collect();
    let lines = |keep: fn(u8) -> bool| -> String {
        let kept = pairs.iter().filter(|&&(_, omega)| keep(omega));
        kept.map(|(n, omega)| format!("{n}\t{omega}\n")).collect()
    };
    for options in ["", "--memory 2048", "--memory 9000 --threads 3"] {
        assert!(divnim(&format!("omega {lo} {hi} --list {options}")).text() == lines(|_| true));
    }
    assert!(divnim(&format!("omega {lo} {hi} --list -k 2")).text() == lines(|omega| omega == 2));
    let last = divnim("omega 2^64-1 2^64-1 --list --json").json();
    assert_eq!(
        (&last["list"], &last["liouville"]),
        (&json!([[u64::MAX, 7]]), &json!(-1))
    );
}

#[test]
fn solve_lists_and_explains() {
    assert_eq!(
        divnim("solve 1 4 --list").text(),
        "1\tnormal\n2\tmisere\n3\tmisere\n"
    );
    let expected = json!({
        "list": [[2, "both"], [3, "both"]],
        "normal": 2,
        "misere": 2,
        "heights": [2, 3],
        "winning_omega": {"normal": 1, "misere": 1},
    });
    assert_eq!(
        divnim("solve 1 4 4 8 --list --explain --json").json(),
        expected
    );
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_divnim"))
        .args(["omega", "1", "2^64-1", "--list", "--force"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "1\t0");
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn moves_as_json() {
    let winning = json!({"winner": "first", "move": {"index": 0, "from": 12, "to": 1}});
    assert_eq!(divnim("move 12 --json").json(), winning);
    let stubborn = json!({"winner": "second", "move": {"index": 0, "from": 6, "to": 2}});
    assert_eq!(divnim("move 6 35 --json").json(), stubborn);
    assert_eq!(
        divnim("move --misere 1 --json").json(),
        json!({"winner": "first", "move": null})
    );
}

const EXAMPLES: &str = include_str!("../../examples/topcoder.txt");

fn judge(input: impl AsRef<[u8]>) -> crate::support::command::Run {
    divnim_with(&["solve", "--judge"], input)
}

#[test]
fn the_judges_examples_however_they_were_saved() {
    let clean = EXAMPLES.replace('\r', "");
    let returns = clean.lines().filter(|line| line.starts_with("Returns"));
    let expected: String = returns.flat_map(|line| [line, "\n"]).collect();
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let files: [Vec<u8>; 10] = [
        clean.clone().into(),
        clean.trim_end().into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', " \t\n\n").replace(", ", ",\t").into(),
        clean.replace(", ", ",\n\u{a0}").into(),
        [clean.as_bytes(), b"Mis\xe8re play, in Windows-1252.\n"].concat(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(&clean, u16::to_le_bytes),
        windows.into(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(judge(file).text(), expected, "file {index}");
    }
    assert_eq!(
        judge("1 12 {} 10, 30, {12,16,29,24,28}").text(),
        "Returns: {1, 5 }\nReturns: {6, 6 }\n"
    );
}

#[test]
fn the_judge_checks_returns() {
    let run = divnim_with(
        &["solve", "--judge", "-", "--json"],
        "1 12 {}\nReturns: {1, 4}\n1 1 {}",
    );
    assert_eq!(run.status, Some(1));
    assert_eq!(
        run.stderr,
        "error: line 2: the file says {1, 4 }, but the answer is {1, 5 }\n"
    );
    let cases = json!([{"normal": 1, "misere": 5, "matches": false}, {"normal": 1, "misere": 0}]);
    assert_eq!(run.stdout, format!("{}\n", json!({"cases": cases})));
}

#[test]
fn a_bad_file_gets_its_cause_and_line() {
    for (input, cause) in [
        ("", "holds no case"),
        ("1 12 {}\n1\n12\n{3,", "line 2: the input ends"),
        (
            "1\n12\n13\n{}",
            "line 3: expected lo, hi and then a {board}",
        ),
        ("1\n{3}", "line 2: expected lo, hi"),
        ("1 12 {}\nl0 30 {}", "line 2: 'l0' is not a number"),
        ("1 12 {3\n1 12 {4}", "line 2: '{4' is not a number"),
        ("1\n12\n{0}", "line 3: the board holds a 0"),
        (
            "1 9999 {1,000}",
            "line 1: '1,000' could be one number or several",
        ),
        ("Returns: {1, 5}", "line 1: this Returns: follows no case"),
        ("1 12 {}\nReturns: {1}", "line 2: Returns: takes two counts"),
        ("1 12 {}\nReturns: l, 5", "line 2: 'l' is not a number"),
        ("1 12 {}\nNow try 1 30 {4, 8}.", "line 2: 'Now try"),
        ("1 12 {}\nAns: {9, 9}", "line 2: 'Ans: {9, 9}' could be"),
        ("1 12 {}\n- 1 30 {}", "line 2: '-' is not a number"),
        ("1 12\n{\0}", "line 2: '\\0' is not text"),
        ("1 \x1b[2J {}", "'\\u{1b}[2J' is not a number"),
    ] {
        judge(input).fails(2, cause);
    }
    judge(b"\xff\xfe1\0\n\0\x00\xd8").fails(2, "line 2: the text is not valid UTF-16LE");
    divnim("solve --judge no-such-file").fails(2, "cannot read \"no-such-file\"");
    judge("1 12 {}\n1 1e19 {}").fails(1, "--force");
}

#[test]
fn labelled_cases_and_answers_are_read() {
    let cases =
        "1 12 {}\nExample 1: 10 30 {12, 16, 29,\n24, 28} (hard)\nCase 2: 1, 30, {4, 8}.\n# 1 1 {}";
    let answers = "Returns: {1, 5 }\nReturns: {6, 6 }\nReturns: {10, 10 }\n";
    assert_eq!(judge(cases).text(), answers);
    for label in ["Expected:", "Return:", "Expected output:", "returns"] {
        let run = judge(format!("Case 1: 1 12 {{}} {label} {{9, 9}}"));
        assert_eq!(run.status, Some(1), "{run:?}");
        assert!(run.stderr.contains("the file says {9, 9 }"), "{run:?}");
    }
}

#[test]
fn a_whole_statement_may_be_pasted() {
    let statement = "\
For example, if the board has the numbers { 1, 12, 27, 12 }, the player can erase a 12.
Here 1 12 {} is the easiest case.
The primes are {2, 3}.
Definition
Parameters:\tlong, long, long[]
Returns:\tint[]
Returns:
vector <int>
(be sure your method is public)
Time limit (s):
2.000
Memory limit (MB):

256
Stack limit (MB):\t256
-\tlo will be between 1 and 10^12, inclusive.
-
hi will be between lo and 10^12, inclusive.
• board will contain between 0 and 50 elements, inclusive.
0)
1
12
{}
Returns:
{1, 5 }
Return a count for each mode.
";
    assert_eq!(judge(statement).text(), "Returns: {1, 5 }\n");
}

#[test]
fn the_file_of_cases_may_come_before_or_after_a_flag() {
    for words in ["--judge FILE --json", "--judge --json FILE"] {
        let line = format!("solve {words}").replace("FILE", "examples/topcoder.txt");
        assert_eq!(divnim(&line).json()["cases"][5]["matches"], true);
    }
}

#[test]
fn a_wrong_answer_fails_even_if_nobody_reads() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_divnim"))
        .args(["solve", "--judge"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let cases = "1 12 {} Returns: {9, 9}";
    child
        .stdin
        .take()
        .unwrap()
        .write_all(cases.as_bytes())
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn many_wrong_answers_are_counted() {
    let run = judge("1 12 {} Returns: {9, 9}\n".repeat(1007));
    assert_eq!(run.stderr.lines().count(), 1001);
    assert!(run.stderr.ends_with("error: and 7 more\n"));
}
