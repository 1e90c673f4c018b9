/* The first CMSDK timer, which counts down at 25 MHz. */
#include "../board.h"

#define TIMER(offset) (*(volatile uint32_t *)(0x40000000 + (offset)))
enum { CONTROL = 0, VALUE = 4, RELOAD = 8 };

void board_start_counter(void) {
    TIMER(RELOAD) = UINT32_MAX;
    TIMER(VALUE) = UINT32_MAX;
    TIMER(CONTROL) = 1;
}

uint64_t board_instructions(void) { return (uint64_t)(UINT32_MAX - TIMER(VALUE)) * 40; }
