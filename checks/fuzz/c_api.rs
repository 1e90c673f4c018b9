//! The C entry points, driven by `c_api.c`.

#![no_main]

// Only C refers to the library, so Rust must be told to link it.
extern crate divnim;

#[link(name = "c_api", kind = "static")]
unsafe extern "C" {
    fn fuzz_c_api(data: *const u8, size: usize);
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // SAFETY: it reads `size` bytes and keeps nothing.
    unsafe { fuzz_c_api(data.as_ptr(), data.len()) }
});
