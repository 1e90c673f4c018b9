/* Reset, semihosting and the instruction counter on RV32. */
#include "../board.h"

#define WITH_CSRS(code) ".option push; .option arch, +zicsr; " code "; .option pop"

__attribute__((section(".boot"), naked)) void reset(void) {
    __asm__(WITH_CSRS("la sp, stack_top; la t0, 1f; csrw mtvec, t0; j start;"
                      ".balign 4; 1: j fault"));
}

/* The emulator knows a request by these three instructions, uncompressed and within one page. */
__attribute__((naked, aligned(16))) void board_request(__attribute__((unused)) uintptr_t operation,
                                                       __attribute__((unused)) const void *argument) {
    __asm__(".option push; .option norvc;"
            "slli zero, zero, 0x1F; ebreak; srai zero, zero, 7;"
            ".option pop; ret");
}

void board_start_counter(void) {}

uint64_t board_instructions(void) {
    uint32_t high, low, high_again;
    do {
        __asm__ volatile(WITH_CSRS("csrr %0, minstreth; csrr %1, minstret; csrr %2, minstreth")
                         : "=r"(high), "=r"(low), "=r"(high_again));
    } while (high != high_again);
    return (uint64_t)high << 32 | low;
}
