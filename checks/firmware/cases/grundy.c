/* In Grundy's game the mover loses on a heap of 7, and wins on 6 by splitting it into 4 and 2. */
#include "../harness.h"

static unsigned char buffer[DIVNIM_HEAP_TABLE_SIZE(7)];

void run_case(void) {
    const uint64_t six = 6, seven = 7;
    const divnim_heap_table *table;
    divnim_player winner;
    divnim_heap_move move;
    CHECK_OK(divnim_heap_table_init(buffer, sizeof buffer, "grundy", 7, NULL, NULL, &table));
    CHECK_OK(divnim_heap_table_winner(table, &seven, 1, &winner));
    CHECK(winner == DIVNIM_SECOND);
    CHECK_OK(divnim_heap_table_best_move(table, &six, 1, &move));
    CHECK(move.kind == DIVNIM_MOVE_WINNING && move.to_len == 2);
    CHECK((move.to[0] == 4 && move.to[1] == 2) || (move.to[0] == 2 && move.to[1] == 4));
}
