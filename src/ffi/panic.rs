//! The panic handler that a library for C must have, though nothing can reach it.
//!
//! `ffi-tests/no-panic` proves that, by building with `--cfg divnim_panic_proof`: the handler then
//! calls a function that nobody defines, so the library links only if the optimiser has removed
//! every path here. Users' builds leave the proof out, as another compiler may see less.

#[panic_handler]
fn unreachable(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(divnim_panic_proof)]
    {
        unsafe extern "C" {
            safe fn a_panic_is_reachable();
        }
        a_panic_is_reachable();
    }
    loop {
        core::hint::spin_loop();
    }
}
