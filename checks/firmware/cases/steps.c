/* The standard job in steps, in one buffer of MEMORY bytes. Its longest gap is its longest step. */
#include "../answers.h"
#include "../harness.h"

static const uint64_t board[] = STANDARD_BOARD;

static unsigned char memory[MEMORY];

void run_case(void) {
    divnim_sieve *sieve;
    divnim_counts counts;
    watch_begin();
    CHECK_OK(divnim_sieve_init(memory, sizeof memory, NULL, &sieve));
    CHECK_OK(divnim_solve_begin(sieve, STANDARD_LO, STANDARD_HI, board, LEN(board)));
    divnim_status status;
    do {
        status = divnim_solve_step(sieve, &counts);
        watch_end();
    } while (status == DIVNIM_PENDING);
    CHECK_OK(status);
    CHECK(counts.normal == STANDARD_NORMAL && counts.misere == STANDARD_MISERE);
}
