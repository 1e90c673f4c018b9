/* Nim through the C ABI. */
#include "../check.h"

int main(void) {
    const uint64_t piles[] = {3, 2, 4}, ones[] = {1, 1}, huge[] = {UINT64_MAX, 1};
    divnim_player winner;
    divnim_move move;

    CHECK_OK(divnim_nim_winner(ones, LEN(ones), DIVNIM_NORMAL, &winner));
    CHECK(winner == DIVNIM_SECOND);
    CHECK_OK(divnim_nim_winner(ones, LEN(ones), DIVNIM_MISERE, &winner));
    CHECK(winner == DIVNIM_FIRST);

    CHECK_OK(divnim_nim_best_move(piles, LEN(piles), DIVNIM_NORMAL, &move));
    CHECK(move.kind == DIVNIM_MOVE_WINNING && move.winner == DIVNIM_FIRST);
    CHECK(move.index == 2 && move.from == 4 && move.to == 1);
    CHECK_OK(divnim_nim_best_move(huge, LEN(huge), DIVNIM_MISERE, &move));
    CHECK(move.index == 0 && move.from == UINT64_MAX && move.to == 0);
    CHECK_OK(divnim_nim_best_move(ones, LEN(ones), DIVNIM_NORMAL, &move));
    CHECK(move.kind == DIVNIM_MOVE_LOSING && move.winner == DIVNIM_SECOND);
    CHECK_OK(divnim_nim_best_move(NULL, 0, DIVNIM_MISERE, &move));
    CHECK(move.kind == DIVNIM_MOVE_NONE_LEFT && move.winner == DIVNIM_FIRST && move.from == 0);

    CHECK_OK(divnim_nim_check_move(piles, LEN(piles), 2, 0));
    CHECK(divnim_nim_check_move(piles, LEN(piles), 2, 4) == DIVNIM_ERROR_NOT_SMALLER);
    CHECK(divnim_nim_check_move(piles, LEN(piles), 1ULL << 32, 0) == DIVNIM_ERROR_NO_SUCH_INDEX);

    memset(&move, GUARD_BYTE, sizeof move);
    CHECK(divnim_nim_best_move(piles, LEN(piles), 2, &move) == DIVNIM_ERROR_UNKNOWN_PLAY);
    CHECK(divnim_nim_best_move(NULL, 1, DIVNIM_NORMAL, &move) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_nim_winner(piles, LEN(piles), DIVNIM_NORMAL, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(all_bytes_are(&move, sizeof move, GUARD_BYTE));
    return finish();
}
