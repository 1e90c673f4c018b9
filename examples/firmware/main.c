/* Solves DivNim on 100,001 numbers near 10^12 in 16 KiB of RAM, in steps, under a watchdog. */
#include <divnim.h>

#include "board.h"

#define HI UINT64_C(1000000000000)
#define LO (HI - 100000)

/* Any size gives the same answer, down to DIVNIM_SIEVE_MIN_SIZE. More is only faster. */
static unsigned char memory[16 * 1024];

int main(void) {
    static const uint64_t board[] = {999999900019, 999999902003};
    divnim_sieve *sieve;
    divnim_counts counts;

    watchdog_start(100);
    divnim_status status = divnim_sieve_init(memory, sizeof memory, NULL, &sieve);
    if (status == DIVNIM_OK) {
        status = divnim_solve_begin(sieve, LO, HI, board, sizeof board / sizeof board[0]);
    }
    if (status == DIVNIM_OK) {
        /* The main loop. The whole job would starve the watchdog, but each step is short. */
        do {
            watchdog_feed();
            status = divnim_solve_step(sieve, &counts);
        } while (status == DIVNIM_PENDING);
    }
    if (status != DIVNIM_OK) {
        serial_write(divnim_strerror(status));
        serial_write("\n");
        return 1;
    }
    serial_write("normal ");
    serial_write_number((uint32_t)counts.normal);
    serial_write(", misere ");
    serial_write_number((uint32_t)counts.misere);
    serial_write("\n");
    return 0;
}
