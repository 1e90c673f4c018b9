/* Debian's build of clang's runtime for WebAssembly needs these, and its wasi-libc lacks them. */
#include <stdlib.h>

unsigned long __stack_chk_guard = 0x5AFE57AC;

void __stack_chk_fail(void) { abort(); }
