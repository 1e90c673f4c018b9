//! Functions whose faults and frames are known. report.py must find each.
#![no_std]

use core::hint::black_box;
use core::mem::MaybeUninit;

#[unsafe(no_mangle)]
extern "C" fn recurses_directly(n: u32) -> u32 {
    if n == 0 {
        return 0;
    }
    black_box(recurses_directly(n - 1))
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn recurses_through_a_vtable(n: u16) -> u16 {
    let again: &dyn Fn(u16) -> u16 = &|n| black_box(recurses_through_a_vtable(n));
    if n == 0 { 0 } else { black_box(again)(n - 1) }
}

#[unsafe(no_mangle)]
extern "C" fn realigns_the_stack() {
    #[repr(align(256))]
    struct Aligned(#[allow(dead_code)] u8);
    black_box(&Aligned(black_box(0)));
}

#[inline(never)]
fn with_frame<const BYTES: usize>(call: impl FnOnce()) {
    let mut frame = MaybeUninit::<[u8; BYTES]>::uninit();
    black_box(&mut frame);
    call();
    black_box(&mut frame);
}

#[unsafe(no_mangle)]
extern "C" fn takes_5000_and_calls_back_at_3000(callback: extern "C" fn() -> i32) {
    // The write gives the first argument an attribute with brackets in brackets.
    let deeper: fn(&mut u8, u8) = |out, value| {
        *out = value;
        with_frame::<2000>(|| ());
    };
    with_frame::<3000>(|| black_box(deeper)(&mut 0, callback() as u8));
}
