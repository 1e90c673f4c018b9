//! Lists of winning moves, and several added numbers, from C and C++.

use ffi_tests::check;

#[test]
fn from_c() {
    check("ffi-tests/c/winning_moves.c");
    check("ffi-tests/c/boards.c");
}

#[test]
fn from_cpp() {
    check("ffi-tests/cpp/play.cpp");
}
