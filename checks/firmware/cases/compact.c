/* The standard job by divnim_solve_compact, in a buffer of MEMORY bytes. */
#include "../answers.h"
#include "../harness.h"

static const uint64_t board[] = STANDARD_BOARD;

static unsigned char memory[MEMORY];

void run_case(void) {
    divnim_counts counts;
    watch_begin();
    CHECK_OK(divnim_solve_compact(memory, sizeof memory, STANDARD_LO, STANDARD_HI, board, LEN(board),
                                  watch_progress, NULL, &counts));
    watch_end();
    CHECK(counts.normal == STANDARD_NORMAL && counts.misere == STANDARD_MISERE);
}
