/* The baseline: what contestants write. A byte sieve finds the primes to 10^6; then each number is
 * held in a uint64_t, and divided by each prime for as long as that divides it. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { LIMIT = 1000000, MAX_WIDTH = 100001 };

static uint8_t composite[LIMIT + 1], omegas[MAX_WIDTH];
static uint32_t primes[78498];
static size_t primes_len;
static uint64_t rest[MAX_WIDTH];

void find_primes(void) {
    memset(composite, 0, sizeof composite);
    primes_len = 0;
    for (uint64_t n = 2; n <= LIMIT; n++) {
        if (composite[n]) continue;
        primes[primes_len++] = (uint32_t)n;
        for (uint64_t multiple = n * n; multiple <= LIMIT; multiple += n) composite[multiple] = 1;
    }
}

/* The first division is known to be exact, so it needs no test. */
static inline void divide(uint64_t i, uint64_t p) {
    do {
        rest[i] /= p;
        omegas[i]++;
    } while (rest[i] % p == 0);
}

/* The fewest divisions that the method allows: one for each factor, and one that fails. */
static inline void divide_tuned(uint64_t i, uint64_t p) {
    uint64_t n, quotient = rest[i] / p;
    do {
        n = quotient;
        quotient = n / p;
        omegas[i]++;
    } while (quotient * p == n);
    rest[i] = n;
}

/* Omega of each number from lo to hi, within TopCoder's limits. */
const uint8_t *sieve(uint64_t lo, uint64_t hi, int tuned) {
    const uint64_t width = hi - lo + 1;
    for (uint64_t i = 0; i < width; i++) rest[i] = lo + i, omegas[i] = 0;
    for (size_t k = 0; k < primes_len; k++) {
        const uint64_t p = primes[k], first = (lo + p - 1) / p * p - lo;
        if (tuned) {
            for (uint64_t i = first; i < width; i += p) divide_tuned(i, p);
        } else {
            for (uint64_t i = first; i < width; i += p) divide(i, p);
        }
    }
    for (uint64_t i = 0; i < width; i++) omegas[i] += rest[i] > 1;
    return omegas;
}
