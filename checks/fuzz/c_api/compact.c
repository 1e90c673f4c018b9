/* divnim_solve_compact refuses what is beyond its limits, and otherwise agrees with divnim_solve. */
#include <assert.h>
#include <divnim.h>

#include "input.h"
#include "parts.h"

void compact(void) {
    static unsigned char sieve_memory[1 << 16];
    const uint64_t lo = number(), hi = lo + (byte() ? number() % 5000 : number());
    const size_t size = byte() % 2 ? size_near(DIVNIM_COMPACT_MIN_SIZE + 8) : size_near(SIZE_MAX);
    uint64_t board[MAX_LIST];
    const size_t len = list(board);
    int is_valid = 0 < lo && lo <= hi && hi >> 40 == 0 && (hi - lo + 1) >> 31 == 0;
    for (size_t i = 0; is_valid && i < len; i++) {
        if (byte() < 250) board[i] = lo + board[i] % (hi - lo + 1);
        is_valid = lo <= board[i] && board[i] <= hi;
    }
    divnim_counts found, expected;
    reports_left *= 8;
    const divnim_status status =
        divnim_solve_compact(buffer(size), size, lo, hi, board, len, report, NULL, &found);
    if (!is_valid || size < DIVNIM_COMPACT_MIN_SIZE) assert(status && status != DIVNIM_ERROR_CANCELLED);
    else if (status) assert(status == DIVNIM_ERROR_CANCELLED && reports_left == 0);
    if (status) return;

    divnim_sieve *sieve;
    assert(!divnim_sieve_init(sieve_memory, sizeof sieve_memory, NULL, &sieve));
    assert(!divnim_solve(sieve, lo, hi, board, len, &expected));
    assert(found.normal == expected.normal && found.misere == expected.misere);
}
