//! The panic handler that a library for C must have, though nothing can reach it.
//!
//! Prelinking drops whatever no C function can reach. So `checks/firmware/no-panic.sh` has only to
//! see that the handler is gone, and for that it must keep its name and not be inlined.

#[panic_handler]
#[inline(never)]
fn unreachable(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
