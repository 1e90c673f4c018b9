//! Another Rust static library, with a panic handler of its own.

#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_digits(number: u64) -> u32 {
    number.ilog10() + 1
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
