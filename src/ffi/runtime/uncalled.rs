//! Routines that parts of `core` name, and that this library never calls. An unoptimised build
//! keeps those parts, so the names must exist.

/// An unwinder would read this as its `_URC_FATAL_PHASE1_ERROR`.
extern "C" fn refuse() -> i32 {
    3
}

// It unwinds Rust's frames, and only `std` defines it. The C contract lets nothing unwind here.
#[cfg(not(target_env = "msvc"))]
provide!("rust_eh_personality", refuse);

// On ELF, what prelinking adds from Rust's runtime names it too. Prelinking then hides it again.
#[cfg(not(any(windows, target_vendor = "apple")))]
core::arch::global_asm!(".weak rust_eh_personality");

// These convert 16-bit floating-point numbers, and MSVC's runtime lacks them.
#[cfg(target_env = "msvc")]
provide!("__extendhfsf2", refuse);
#[cfg(target_env = "msvc")]
provide!("__truncsfhf2", refuse);
