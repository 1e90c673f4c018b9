//! The C++ headers under other standards and flags than the usual ones.

use std::fs;

use ffi_tests::{Program, check, compiler, root};

#[test]
fn a_board_is_any_range_of_integers() {
    check("ffi-tests/cpp/numbers.cpp");
    Program::compile_with("ffi-tests/cpp/numbers.cpp", &["-std=c++20"]).check();
}

#[test]
fn without_cpp17_or_exceptions_one_error_points_to_fixed_hpp() {
    let parts = fs::read_dir(root().join("include/divnim")).unwrap();
    let headers = parts.map(|entry| entry.unwrap().path());
    for header in headers.chain([root().join("include/divnim.hpp")]) {
        let is_exempt = |name| header.ends_with(name);
        if ["fixed.hpp", "omega.hpp", "game.hpp"].iter().any(is_exempt) {
            continue;
        }
        for flag in ["-std=c++14", "-fno-exceptions"] {
            let mut command = compiler(true);
            command.args([flag, "-fsyntax-only"]).arg(&header);
            let report = String::from_utf8(command.output().unwrap().stderr).unwrap();
            let errors: Vec<_> = report.lines().filter(|it| it.contains("error:")).collect();
            let is_right = matches!(errors[..], [only] if only.contains("divnim/fixed.hpp"));
            assert!(is_right, "{header:?} {flag}:\n{report}");
        }
    }
}
