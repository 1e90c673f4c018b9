//! The header's sizes for static buffers.

#[test]
fn the_macros_cover_the_functions() {
    ffi_tests::check("ffi-tests/c/sizes.c");
}
