/* The standard job in one buffer of MEMORY bytes. */
#include "../answers.h"
#include "../harness.h"

static const uint64_t board[] = STANDARD_BOARD;

static unsigned char memory[MEMORY];

void run_case(void) {
    divnim_sieve *sieve;
    divnim_counts counts;
    CHECK_OK(divnim_sieve_init(memory, sizeof memory, NULL, &sieve));
    CHECK_OK(divnim_sieve_set_progress(sieve, watch_progress, NULL));
    watch_begin();
    CHECK_OK(divnim_solve(sieve, STANDARD_LO, STANDARD_HI, board, LEN(board), &counts));
    watch_end();
    CHECK(counts.normal == STANDARD_NORMAL && counts.misere == STANDARD_MISERE);
}
