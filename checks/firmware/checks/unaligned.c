/* The control for the trap on unaligned accesses: this must fault. */
#include "../harness.h"

void run_case(void) {
    uint32_t words[2], word;
    __asm__ volatile("ldr %0, [%1, #1]" : "=r"(word) : "r"(words) : "memory");
}
