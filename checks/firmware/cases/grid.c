/* More memory never costs over 15% more than less does, wherever a window starts and however wide it
 * is. Each is solved in 2 KiB, and then in half as much again and again, up to MEMORY bytes. */
#include "../board.h"
#include "../harness.h"

static const uint64_t starts[] = {1, 100, 10000, 1000000, 100000000, 10000000000, 999999000000};
static const uint32_t widths[] = {1, 30, 1000, 20000, 100000};

static unsigned char memory[MEMORY];

/* Returns the instructions. The board is a prime, so the count is that of the primes. */
static uint64_t solve(size_t size, uint64_t lo, uint32_t width, divnim_counts *counts) {
    static const uint64_t board[] = {2};
    divnim_sieve *sieve;
    const uint64_t before = board_instructions();
    CHECK_OK(divnim_sieve_init(memory, size, NULL, &sieve));
    CHECK_OK(divnim_sieve_set_progress(sieve, watch_progress, NULL));
    watch_begin();
    CHECK_OK(divnim_solve(sieve, lo, lo + width - 1, board, LEN(board), counts));
    watch_end();
    return board_instructions() - before;
}

static void in_every_size(uint64_t lo, uint32_t width) {
    divnim_counts first, counts;
    uint64_t least = solve(DIVNIM_SIEVE_MIN_SIZE, lo, width, &first);
    for (size_t size = DIVNIM_SIEVE_MIN_SIZE; size < MEMORY;) {
        size = size + size / 2 < MEMORY ? size + size / 2 : MEMORY;
        const uint64_t cost = solve(size, lo, width, &counts);
        const int is_right = counts.normal == first.normal && 100 * cost <= 115 * least;
        if (!is_right) {
            print("lo", lo);
            print("width", width);
            print("size", size);
        }
        CHECK(is_right);
        least = cost < least ? cost : least;
    }
}

void run_case(void) {
    for (size_t i = 0; i < LEN(starts); i++) {
        for (size_t j = 0; j < LEN(widths); j++) in_every_size(starts[i], widths[j]);
    }
}
