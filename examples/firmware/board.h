/* All that main.c needs from the hardware. Port board.c and board.ld to yours. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void serial_write(const char *text);

/* From now on the board restarts unless it is fed at least this often. */
void watchdog_start(uint32_t milliseconds);
void watchdog_feed(void);

#endif
