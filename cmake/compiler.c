/* Says in Rust's words what the C compiler builds for. compiler.cmake compiles this file and reads
 * the string from the object. A name such as thumbv7em-none-eabihf is a core and a system. */

#ifdef __linux__
#include <limits.h> /* defines __GLIBC__ */
#endif

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define CORTEX_M
#endif

#if defined(__ARM_PCS_VFP) && defined(__arm__)
#define EABI "eabihf"
#elif defined(__arm__)
#define EABI "eabi"
#else
#define EABI ""
#endif

extern const char divnim_compiler[];
const char divnim_compiler[] =

/* Every core whose code runs here, the best first. It is empty for a processor not known here. */
    "divnim cores:"
#if defined(__x86_64__) || defined(_M_X64)
    " x86_64 x86_64h arm64ec"
#elif defined(__i386__) || defined(_M_IX86)
    " i686 i586 i386"
#elif defined(__AARCH64EL__) || defined(_M_ARM64)
    " aarch64 arm64e arm64_32"
#elif defined(__wasm32__)
    " wasm32 wasm32v1"
#elif defined(__powerpc64__) && defined(__LITTLE_ENDIAN__)
    " powerpc64le"
#elif defined(__powerpc64__)
    " powerpc64"
#elif defined(__powerpc__)
    " powerpc"

#elif defined(__ARMEL__) && defined(CORTEX_M)
#  if __ARM_ARCH >= 8 && __ARM_ARCH_ISA_THUMB == 2
    " thumbv8m.main"
#  endif
#  if __ARM_ARCH >= 8
    " thumbv8m.base"
#  endif
#  ifdef __ARM_FEATURE_DSP
    " thumbv7em"
#  endif
#  if __ARM_ARCH_ISA_THUMB == 2
    " thumbv7m"
#  endif
    " thumbv6m"

#elif defined(__ARMEL__) && defined(__linux__)
#  if __ARM_ARCH >= 7
    " armv7 thumbv7neon"
#  endif
#  if __ARM_ARCH >= 6
    " arm"
#  endif
#  if __ARM_ARCH >= 5
    " armv5te"
#  endif
    " armv4t"

/* On RISC-V the core implies the float ABI. */
#elif defined(__riscv)
#  if defined(__riscv_mul) && defined(__riscv_atomic) && defined(__riscv_compressed)
#    if __riscv_xlen == 64 && defined(__riscv_float_abi_double)
    " riscv64gc riscv64a23 riscv64"
#    elif __riscv_xlen == 64 && defined(__riscv_float_abi_soft)
    " riscv64imac"
#    elif __riscv_xlen == 32 && defined(__riscv_float_abi_double)
    " riscv32gc"
#    elif __riscv_xlen == 32 && defined(__riscv_float_abi_single)
    " riscv32imafc"
#    elif __riscv_xlen == 32 && !defined(__riscv_32e)
    " riscv32imac"
#    endif
#  endif
#  if __riscv_xlen == 32 && defined(__riscv_float_abi_soft) && !defined(__riscv_32e)
#    if defined(__riscv_mul) && defined(__riscv_compressed)
    " riscv32imc"
#    endif
#    ifdef __riscv_mul
    " riscv32im"
#    endif
#    if defined(__riscv_mul) && defined(__riscv_atomic)
    " riscv32ima"
#    endif
    " riscv32i"
#  endif
#endif

    " system: "
#if defined(__wasm__)
    "unknown-unknown" /* divnim calls no system, so this suits every runtime */
#elif defined(__MINGW32__)
    "pc-windows-gnu"
#elif defined(_WIN32)
    "pc-windows-msvc"
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
    "apple-darwin"
#elif defined(__APPLE__)
    "apple"
#elif defined(__ANDROID__)
    "linux-android" EABI
#elif defined(__GLIBC__)
    "unknown-linux-gnu" EABI
#elif defined(__linux__)
    "unknown-linux-musl" EABI
#elif defined(__FreeBSD__)
    "unknown-freebsd"
#elif defined(__arm__)
    "none-" EABI
#elif defined(__riscv)
    "unknown-none-elf"
#else
    "unknown"
#endif
    ".";
