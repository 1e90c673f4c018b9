/* Nim on 3 2 4: their xor is 5, so only 4 -> 1 wins. */
#include "../harness.h"

void run_case(void) {
    static const uint64_t piles[] = {3, 2, 4};
    divnim_move move;
    CHECK_OK(divnim_nim_best_move(piles, LEN(piles), DIVNIM_NORMAL, &move));
    CHECK(move.winner == DIVNIM_FIRST && move.index == 2 && move.to == 1);
}
