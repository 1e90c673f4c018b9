/* A DivNim opponent, on a board that is won only by splitting a product of two 32-bit primes. */
#include "../answers.h"
#include "../harness.h"

void run_case(void) {
    uint64_t board[] = {SEMIPRIME, 2};
    divnim_move move;
    divnim_player winner;
    CHECK_OK(divnim_best_move(board, LEN(board), DIVNIM_NORMAL, &move));
    CHECK(move.kind == DIVNIM_MOVE_WINNING && move.index == 0);
    CHECK(move.to == SEMIPRIME_SMALLER_FACTOR);
    CHECK_OK(divnim_check_move(board, LEN(board), move.index, move.to));
    board[0] = move.to;
    CHECK_OK(divnim_winner(board, LEN(board), DIVNIM_NORMAL, &winner));
    CHECK(winner == DIVNIM_SECOND);
}
