/* Prints the counts for [10^12 - 10^5, 10^12] and an empty board. On the way it uses what a raw
 * Rust archive would replace (fmod, memcpy) and what -fshort-enums could move (a move's fields). */
#include <divnim.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static unsigned char table[DIVNIM_TOPCODER_PRIMES_SIZE], window[DIVNIM_TOPCODER_SIEVE_SIZE];

int main(void) {
    /* Volatile, so that the compiler must call the C library. */
    volatile double seven = 7;
    volatile size_t size = sizeof(uint64_t[2]);
    const uint64_t original[] = {12, 7}, hi = 1000000000000;
    uint64_t board[2];
    memcpy(board, original, size);
    if (fmod(seven, 4) != 3 || divnim_version() != DIVNIM_VERSION) return 1;

    divnim_move move;
    if (divnim_best_move(board, 2, DIVNIM_NORMAL, &move) != DIVNIM_OK) return 2;
    if (move.kind != DIVNIM_MOVE_WINNING || move.winner != DIVNIM_FIRST || move.to != 2) return 3;

    const divnim_primes *primes;
    divnim_sieve *sieve;
    divnim_counts counts;
    if (divnim_primes_init(table, sizeof table, hi, &primes) != DIVNIM_OK ||
        divnim_sieve_init(window, sizeof window, primes, &sieve) != DIVNIM_OK ||
        divnim_solve(sieve, hi - 100000, hi, NULL, 0, &counts) != DIVNIM_OK) {
        return 4;
    }
    printf("%lu %lu\n", (unsigned long)counts.normal, (unsigned long)counts.misere);
    return 0;
}
