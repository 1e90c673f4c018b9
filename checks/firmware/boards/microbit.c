/* The nRF51's TIMER0, at 16 MHz. SysTick has only 24 bits, and would wrap within a case. */
#include "../board.h"

#define TIMER(offset) (*(volatile uint32_t *)(0x40008000 + (offset)))
enum { START = 0x000, CAPTURE = 0x040, BITMODE = 0x508, PRESCALER = 0x510, CAPTURED = 0x540 };

void board_start_counter(void) {
    TIMER(BITMODE) = 3; /* 32 bits */
    TIMER(PRESCALER) = 0;
    TIMER(START) = 1;
}

uint64_t board_instructions(void) {
    TIMER(CAPTURE) = 1;
    return (uint64_t)TIMER(CAPTURED) * 125 / 2;
}
