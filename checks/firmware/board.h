/* What each file in boards/ provides, and where its reset code ends. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void board_start_counter(void);

/* Instructions since the counter was started. Under `-icount shift=0` QEMU's clocks advance by one
 * nanosecond for each instruction, so a timer counts them too, to within a tick. */
uint64_t board_instructions(void);

/* A semihosting request to the emulator. */
void board_request(uintptr_t operation, const void *argument);

/* Both are the harness's. `start` needs a stack and nothing else. */
_Noreturn void start(void);
_Noreturn void fault(void);

#endif
