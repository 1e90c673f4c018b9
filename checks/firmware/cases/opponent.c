/* A DivNim opponent, on a board that is won only by splitting a product of two 32-bit primes. */
#include "../answers.h"
#include "../harness.h"

static const uint64_t before[] = {SEMIPRIME, 2}, after[] = {SEMIPRIME_SMALLER_FACTOR, 2};

void run_case(void) {
    divnim_move move;
    divnim_player winner;
    CHECK_OK(divnim_best_move(before, LEN(before), DIVNIM_NORMAL, &move));
    CHECK(move.kind == DIVNIM_MOVE_WINNING && move.index == 0 && move.to == after[0]);
    CHECK_OK(divnim_check_move(before, LEN(before), move.index, move.to));
    CHECK_OK(divnim_winner(after, LEN(after), DIVNIM_NORMAL, &winner));
    CHECK(winner == DIVNIM_SECOND);
}
