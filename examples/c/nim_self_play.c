/* Nim played out, with the library on both sides. It needs no buffer. */
#include <stdio.h> /* before <inttypes.h>, or newlib may lack PRIu64 */
#include <inttypes.h>

#include "divnim.h"

int main(void) {
    uint64_t piles[] = {3, 2, 4};
    for (int player = 1;; player = 3 - player) {
        divnim_move move;
        if (divnim_nim_best_move(piles, 3, DIVNIM_NORMAL, &move) != DIVNIM_OK) return 1;
        if (move.kind == DIVNIM_MOVE_NONE_LEFT) {
            printf("Player %d cannot move, and loses.\n", player);
            return 0;
        }
        piles[move.index] = move.to;
        printf("Player %d leaves %" PRIu64 " %" PRIu64 " %" PRIu64 ".\n", player, piles[0],
               piles[1], piles[2]);
    }
}
