/* All that main.c needs from the hardware. Port board.c and board.ld to yours. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

#define CLOCK_HZ 25000000

void serial_write(const char *text);
void serial_write_number(uint32_t number);

_Noreturn void restart(const char *last_words);

/* From now on the board restarts unless it is fed at least this often. */
void watchdog_start(uint32_t milliseconds);
void watchdog_feed(void);

#endif
