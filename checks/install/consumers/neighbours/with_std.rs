//! Another Rust static library, which brings the standard library and its panic handler.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_digits(number: u64) -> u32 {
    number.to_string().len() as u32
}
