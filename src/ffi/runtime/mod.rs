//! Routines that compiled code calls by name, where the usual ones are missing or will not do.
//!
//! Each name is defined in assembly, which keeps it private to the library's object. So it neither
//! replaces nor clashes with another routine of the same name.

/// Makes calls to the C symbol `$name` reach `$function`, in a library for C.
#[allow(unused_macros, reason = "some targets need nothing")]
macro_rules! provide {
    ($name:literal, $function:path) => {
        // These systems put an underscore before a C name.
        #[cfg(any(target_vendor = "apple", all(windows, target_arch = "x86")))]
        provide!(prefix "_", $name, $function);
        #[cfg(not(any(target_vendor = "apple", all(windows, target_arch = "x86"))))]
        provide!(prefix "", $name, $function);
    };
    (prefix $prefix:literal, $name:literal, $function:path) => {
        #[cfg(divnim_standalone)]
        core::arch::global_asm!(concat!(".set ", $prefix, $name, ", {}"), sym $function);
    };
}

#[cfg(any(test, all(divnim_standalone, target_env = "msvc")))]
mod division;

// On the processors for which every supported Rust has assembly.
#[cfg(all(divnim_standalone, any(unix, windows)))]
#[cfg(any(
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "arm",
    target_arch = "aarch64",
    target_arch = "riscv64"
))]
mod uncalled;

#[cfg(divnim_aligned_memory)]
core::arch::global_asm!(include_str!("aligned_memory.s"), options(raw));
