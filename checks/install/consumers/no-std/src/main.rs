//! A Rust program for a microcontroller. It has no allocator, and a panic handler of its own.

#![no_std]
#![no_main]

use core::hint::black_box;

use divnim::omega::{Sieve, Window};

fn solve(lo: u64, hi: u64, board: &[u64]) -> divnim::Result<divnim::Counts> {
    let mut buffer = [0; Sieve::MIN_SIZE];
    let mut sieve = Sieve::new(&mut buffer, None)?;
    divnim::solve(&mut sieve, Window::new(lo, hi)?, board)
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        black_box(solve(10, black_box(30), &[12, 16, 29, 24, 28]).ok());
    }
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
