/* A board that must be factored, as it lies outside the window. The semiprimes up to 12 answer it:
 * 4, 6, 9 and 10. */
#include "../answers.h"
#include "../harness.h"

static unsigned char window[DIVNIM_SIEVE_MIN_SIZE];

void run_case(void) {
    const uint64_t board = SEMIPRIME;
    divnim_sieve *sieve;
    divnim_counts counts;
    CHECK_OK(divnim_sieve_init(window, sizeof window, NULL, &sieve));
    CHECK_OK(divnim_sieve_set_progress(sieve, watch_progress, NULL));
    watch_begin();
    CHECK_OK(divnim_solve(sieve, 1, 12, &board, 1, &counts));
    watch_end();
    CHECK(counts.normal == 4 && counts.misere == 4);
}
