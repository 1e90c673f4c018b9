/* The counts that reach far beyond what can be listed, against plain ways to find them. */
#include <assert.h>
#include <divnim.h>
#include <string.h>

#include "input.h"
#include "parts.h"

typedef unsigned __int128 wide;

static int is_prime(uint64_t n) {
    for (uint64_t d = 2; d * d <= n; d++) {
        if (n % d == 0) return 0;
    }
    return 1;
}

/* How many numbers up to `x` are products of `k` primes, none of them below `least`. */
static uint64_t almost_primes(uint64_t x, uint32_t k, uint64_t least) {
    uint64_t count = 0;
    if (k == 0) return x > 0;
    for (uint64_t p = least;; p++) {
        uint64_t rest = x;
        for (uint32_t i = 0; i < k && rest > 0; i++) rest /= p;
        if (rest == 0) return count;
        if (is_prime(p)) count += almost_primes(x / p, k - 1, p);
    }
}

/* divnim_omega_count on any window, for a `k` so large that few numbers have it. */
void sparse_count(void) {
    const uint64_t hi = number() | 1, lo = 1 + number() % hi;
    const size_t size = DIVNIM_SIEVE_MIN_SIZE + size_near(0);
    uint32_t k = 0;
    uint64_t count;
    divnim_sieve *sieve;
    while (hi >> k > 300) k++;
    k += byte() % 12;
    assert(!divnim_sieve_init(buffer(size), size, NULL, &sieve));
    assert(!divnim_sieve_set_progress(sieve, report, NULL));
    const divnim_status status = divnim_omega_count(sieve, lo, hi, k, &count);
    if (status) assert(status == DIVNIM_ERROR_CANCELLED && reports_left == 0);
    else assert(count == almost_primes(hi, k, 2) - almost_primes(lo - 1, k, 2));
}

/* Without a modulus, every count above UINT64_MAX is kept as 2^64. */
static wide reduce(wide count, uint64_t modulus) {
    if (modulus) return count % modulus;
    return count > UINT64_MAX ? (wide)1 << 64 : count;
}

/* divnim_solve_boards, against adding one number at a time. */
void boards(void) {
    uint64_t histogram[64] = {0}, board[MAX_LIST];
    const size_t len = list(board);
    const uint64_t added = byte() < 250 ? byte() % 24 : number(), modulus = number();
    divnim_counts counts;
    for (int left = byte() % 8; left > 0; left--) {
        const int omega = byte() % 64;
        histogram[omega] = number();
    }
    const divnim_status status =
        divnim_solve_boards(histogram, board, len, added, modulus, &counts);

    /* The boards so far, by whether any height is above 1 and by the xor of the heights. */
    wide ways[2][64] = {{0}}, next[2][64];
    uint8_t height, sum = 0, tall = 0;
    for (size_t i = 0; i < len; i++) {
        if (divnim_omega(board[i], &height)) {
            assert(status == DIVNIM_ERROR_ZERO_ON_BOARD);
            return;
        }
        sum ^= height, tall |= height > 1;
    }
    if (modulus) assert(!status && counts.normal < modulus && counts.misere < modulus);
    if (added > 100) return;
    ways[tall][sum] = 1;
    for (uint64_t i = 0; i < added; i++) {
        memset(next, 0, sizeof next);
        for (int omega = 0; omega < 64; omega++) {
            for (int from = 0; histogram[omega] && from < 128; from++) {
                wide *to = &next[from >= 64 || omega > 1][(from % 64) ^ omega];
                *to = reduce(*to + ways[from / 64][from % 64] * histogram[omega], modulus);
            }
        }
        memcpy(ways, next, sizeof ways);
    }
    const wide normal = reduce(ways[1][0] + ways[0][0], modulus);
    const wide misere = reduce(ways[1][0] + ways[0][1], modulus);
    if (normal > UINT64_MAX || misere > UINT64_MAX) assert(status == DIVNIM_ERROR_COUNT_TOO_LARGE);
    else assert(!status && counts.normal == normal && counts.misere == misere);
}
