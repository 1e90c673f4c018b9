//! The C++ headers under other standards and flags than the usual ones.

use std::fs;

use ffi_tests::{Program, check, compiler, root, scratch};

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
        if header.ends_with("fixed.hpp") {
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

#[test]
fn fixed_hpp_needs_only_cpp11() {
    let flags = ["-std=c++11", "-fno-exceptions", "-fno-rtti"];
    Program::compile_with("ffi-tests/cpp/fixed.cpp", &flags).check();
}

#[test]
fn fixed_hpp_warns_of_a_dropped_status() {
    let source = scratch().join("dropped-status.cpp");
    let compiles = |standard, statement| {
        let text = format!("#include \"divnim/fixed.hpp\"\nint main() {{ {statement}; }}\n");
        fs::write(&source, text).unwrap();
        let mut command = compiler(true);
        command.args([standard, "-nostdinc++", "-c"]).arg(&source);
        command.arg("-o").arg(source.with_extension("o"));
        command.output().unwrap().status.success()
    };
    let call = "divnim::fixed::check_move({}, 0, 1)";
    for standard in ["-std=c++11", "-std=c++17"] {
        assert!(compiles(standard, format!("return {call}.ok()")));
        assert!(!compiles(standard, call.into()));
    }
}
