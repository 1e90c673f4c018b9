/* Succeeds if it finds the 3613 primes that PARI/GP 2.15 counts in [10^12 - 10^5, 10^12]. */
#include <divnim.h>

static unsigned char table[DIVNIM_TOPCODER_PRIMES_SIZE], window[DIVNIM_TOPCODER_SIEVE_SIZE];

int main(void) {
    const uint64_t hi = 1000000000000;
    const divnim_primes *primes;
    divnim_sieve *sieve;
    divnim_counts counts;
    return divnim_primes_init(table, sizeof table, hi, &primes) != DIVNIM_OK ||
           divnim_sieve_init(window, sizeof window, primes, &sieve) != DIVNIM_OK ||
           divnim_solve(sieve, hi - 100000, hi, NULL, 0, &counts) != DIVNIM_OK ||
           counts.misere != 3613;
}
