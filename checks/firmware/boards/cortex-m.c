/* Reset and semihosting on any Cortex-M. */
#include "../board.h"

extern uint32_t stack_top[];

void reset(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20; /* CPACR: turn the FPU on */
#endif
#ifndef __ARM_ARCH_6M__ /* where they always do */
    *(volatile uint32_t *)0xE000ED14 |= 1u << 3; /* CCR.UNALIGN_TRP: unaligned accesses fault */
#endif
    __asm__ volatile("dsb; isb");
    start();
}

__attribute__((section(".boot"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};

void board_request(uintptr_t operation, const void *argument) {
    register uintptr_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}
