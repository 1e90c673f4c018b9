/* The first CMSDK timer of an MPS2 board, which counts down. */
#include "../board.h"

#ifdef __ARM_ARCH_8M_MAIN__ /* AN505, in its secure state */
enum { BASE = 0x50000000, NANOSECONDS_PER_TICK = 50 };
#else
enum { BASE = 0x40000000, NANOSECONDS_PER_TICK = 40 };
#endif

#define TIMER(offset) (*(volatile uint32_t *)(BASE + (offset)))
enum { CONTROL = 0, VALUE = 4, RELOAD = 8 };

void board_start_counter(void) {
    TIMER(RELOAD) = UINT32_MAX;
    TIMER(VALUE) = UINT32_MAX;
    TIMER(CONTROL) = 1;
}

uint64_t board_instructions(void) {
    return (uint64_t)(UINT32_MAX - TIMER(VALUE)) * NANOSECONDS_PER_TICK;
}
