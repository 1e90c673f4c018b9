/* A game of one's own: take a square number of stones, and whoever cannot move loses. */
#include <divnim.h>
#include <stdio.h>

static int32_t take_squares(void *context, uint64_t heap, divnim_impartial_moves *moves) {
    (void)context;
    for (uint64_t root = 1; root * root <= heap; root++) {
        const uint64_t left = heap - root * root;
        divnim_impartial_moves_add(moves, &left, 1);
    }
    return 0;
}

int main(void) {
    static unsigned char memory[DIVNIM_IMPARTIAL_SIZE(101)]; /* the heaps from 0 to 100 */
    divnim_impartial *game;
    uint32_t value;
    divnim_status status = divnim_impartial_init(memory, sizeof memory, take_squares, NULL, &game);
    if (status == DIVNIM_OK) status = divnim_impartial_value(game, 100, &value);
    puts(status != DIVNIM_OK ? divnim_strerror(status) : value != 0 ? "you win" : "you lose");
    return status;
}
