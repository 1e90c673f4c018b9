/* Solves DivNim on 100,001 numbers near 10^12 in 16 KiB of static RAM, under a watchdog. */
#include <divnim.h>

#include "board.h"

#define HI UINT64_C(1000000000000)
#define LO (HI - 100000)

/* Any sizes give the same answer, down to no table and DIVNIM_SIEVE_MIN_SIZE. This split suits
 * 16 KiB. From 100 KiB in all, give the table 33 KiB, which holds every prime. */
static unsigned char table[64];
static unsigned char window[16 * 1024 - sizeof table];

static void print_number(uint32_t number) {
    char text[11] = {0};
    char *start = &text[10];
    do {
        *--start = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    serial_write(start);
}

/* The job takes seconds, but the library calls this often. To cancel, return anything but 0. */
static int32_t on_progress(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    watchdog_feed();
    return 0;
}

static divnim_status solve(const uint64_t *board, size_t board_len, divnim_counts *counts) {
    const divnim_primes *primes;
    divnim_sieve *sieve;
    divnim_status status = divnim_primes_init(table, sizeof table, HI, &primes);
    if (status == DIVNIM_OK) status = divnim_sieve_init(window, sizeof window, primes, &sieve);
    if (status == DIVNIM_OK) status = divnim_sieve_set_progress(sieve, on_progress, NULL);
    if (status == DIVNIM_OK) status = divnim_solve(sieve, LO, HI, board, board_len, counts);
    return status;
}

int main(void) {
    static const uint64_t board[] = {999999900019, 999999902003};
    divnim_counts counts;

    watchdog_start(250);
    divnim_status status = solve(board, sizeof board / sizeof board[0], &counts);
    if (status != DIVNIM_OK) {
        serial_write(divnim_strerror(status));
        serial_write("\n");
        return 1;
    }
    serial_write("normal ");
    print_number((uint32_t)counts.normal);
    serial_write(", misere ");
    print_number((uint32_t)counts.misere);
    serial_write("\n");
    return 0;
}
