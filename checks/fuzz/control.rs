//! A bug that only a guided fuzzer reaches, and that only AddressSanitizer sees.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [b'b', b'u', b'g', b'!', ..] = data {
        // SAFETY: none. This reads one byte past the input, on purpose.
        unsafe { data.as_ptr().add(data.len()).read_volatile() };
    }
});
