/* Routes keep their limits, and lead to the counts that a plain sieve of the window finds. */
#include <assert.h>
#include <divnim.h>

#include "input.h"
#include "parts.h"

enum { MAX_WIDTH = 1 << 20, MAX_SIZE = 1 << 23 };

/* A job that would take longer is soon cancelled, and goes unchecked. It would starve the fuzzer. */
enum { MAX_NANOSECONDS = 2000000 };

void routes(void) {
    static unsigned char sieve_memory[1 << 20];
    const uint64_t lo = number(), hi = lo + (byte() ? number() % MAX_WIDTH : number());
    const size_t memory = byte() % 2 ? DIVNIM_SIEVE_MIN_SIZE + size_near(0) : number();
    const uint32_t threads = byte() % 5, k = byte() % 2 ? byte() % 70u : DIVNIM_EVERY_OMEGA;
    const int solving = byte() % 2;
    uint64_t board[MAX_LIST], found[64], expected[64];
    const size_t len = list(board);
    divnim_route route;
    if (solving ? divnim_solve_route(lo, hi, board, len, memory, threads, &route)
                : divnim_omega_route(lo, hi, k, memory, threads, &route))
        return;
    assert(route.threads >= 1 && (route.threads <= threads || route.threads == 1));
    assert(route.size <= memory / route.threads);
    assert(!divnim_route_is_one_sieve(&route, lo, hi) || route.sieves);
    if (route.size > MAX_SIZE) return;

    /* A caller may change a route. Its answer then means nothing, but the call must stay safe. */
    const int changed = byte() >= 240;
    if (changed) {
        route.lo = number(), route.hi = number();
        route.shift = byte(), route.sieves = byte();
    }
    if (changed || route.nanoseconds > MAX_NANOSECONDS) reports_left %= 8;
    const divnim_status status =
        divnim_route_histogram(buffer(route.size), route.size, &route, report, NULL, found);
    if (changed || status == DIVNIM_ERROR_CANCELLED) return;
    assert(status == DIVNIM_OK);

    divnim_sieve *sieve;
    uint64_t nanoseconds;
    assert(!divnim_sieve_init(sieve_memory, sizeof sieve_memory, NULL, &sieve));
    assert(!divnim_sieve_estimate(sieve, lo, hi, &nanoseconds));
    if (nanoseconds > MAX_NANOSECONDS) return;
    assert(!divnim_omega_histogram(sieve, lo, hi, expected));
    if (solving) {
        divnim_counts counts, plain;
        assert(!divnim_solve_histogram(found, board, len, &counts));
        assert(!divnim_solve_histogram(expected, board, len, &plain));
        assert(counts.normal == plain.normal && counts.misere == plain.misere);
    }
    for (uint32_t i = 0; !solving && i < 64; i++) {
        if (k == i || k == DIVNIM_EVERY_OMEGA) assert(found[i] == expected[i]);
    }
}
