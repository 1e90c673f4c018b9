/* Lists of winning moves through the C ABI. */
#include "../check.h"

/* The moves so far, as "index:to " or "index:to+to ", and how many more to accept. */
typedef struct notes {
    char text[128];
    int room;
} notes;

static int32_t note(void *context, const divnim_move *move) {
    notes *seen = context;
    CHECK(move->kind == DIVNIM_MOVE_WINNING && move->winner == DIVNIM_FIRST);
    sprintf(strchr(seen->text, 0), "%d:%d ", (int)move->index, (int)move->to);
    return --seen->room == 0;
}

static int32_t note_heaps(void *context, const divnim_heap_move *move) {
    notes *seen = context;
    CHECK(move->kind == DIVNIM_MOVE_WINNING && move->winner == DIVNIM_FIRST);
    sprintf(strchr(seen->text, 0), "%d:%d+%d ", (int)move->index, (int)move->to[0],
            (int)move->to[1]);
    return --seen->room == 0;
}

/* The call, whose context is `&seen`, succeeds and lists `expected`. */
#define CHECK_LISTS(limit, expected, call)       \
    do {                                         \
        notes seen = {"", limit};                \
        CHECK_OK(call);                          \
        CHECK(strcmp(seen.text, expected) == 0); \
    } while (0)

static void nim_and_divnim(void) {
    const uint64_t piles[] = {7, 5, 4}, board[] = {60, 49, 0}, ones[] = {1, 1};
    CHECK_LISTS(9, "0:1 1:3 2:2 ", divnim_nim_winning_moves(piles, 3, DIVNIM_NORMAL, note, &seen));
    CHECK_LISTS(2, "0:1 1:3 ", divnim_nim_winning_moves(piles, 3, DIVNIM_NORMAL, note, &seen));
    CHECK_LISTS(9, "", divnim_nim_winning_moves(ones, 2, DIVNIM_NORMAL, note, &seen));
    CHECK_LISTS(9, "0:0 1:0 ", divnim_nim_winning_moves(ones, 2, DIVNIM_MISERE, note, &seen));
    CHECK_LISTS(9, "0:4 0:6 0:10 0:15 ",
                divnim_winning_moves(board, 2, DIVNIM_NORMAL, note, &seen));
    CHECK_LISTS(2, "0:2 0:3 ", divnim_winning_moves(board, 1, DIVNIM_MISERE, note, &seen));
    CHECK_LISTS(9, "", divnim_winning_moves(NULL, 0, DIVNIM_MISERE, note, &seen));

    CHECK(divnim_winning_moves(board, 3, DIVNIM_NORMAL, note, NULL) == DIVNIM_ERROR_ZERO_ON_BOARD);
    CHECK(divnim_winning_moves(board, 2, DIVNIM_NORMAL, NULL, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_nim_winning_moves(piles, 3, 2, note, NULL) == DIVNIM_ERROR_UNKNOWN_PLAY);
}

static int32_t reenter(void *misere, const divnim_heap_move *move) {
    divnim_player winner;
    CHECK(divnim_heap_misere_winner(misere, move->to, 2, NULL, NULL, &winner) == DIVNIM_ERROR_BUSY);
    return 0;
}

static int32_t cancel(void *context, uint64_t done, uint64_t total) {
    return context != NULL && done <= total;
}

static void heap_games(void) {
    static unsigned char memory[1 << 13];
    const uint64_t seven = 7, eight = 8, twos[] = {2, 0, 2, 2};
    const divnim_heap_table *table;
    divnim_heap_misere *misere;

    CHECK_OK(divnim_heap_table_init(memory, sizeof memory, "kayles", 7, NULL, NULL, &table));
    CHECK_LISTS(9, "0:1+4 0:3+3 ",
                divnim_heap_table_winning_moves(table, &seven, 1, note_heaps, &seen));
    CHECK_LISTS(1, "0:1+4 ", divnim_heap_table_winning_moves(table, &seven, 1, note_heaps, &seen));
    CHECK(divnim_heap_table_winning_moves(table, &eight, 1, note_heaps, NULL) ==
          DIVNIM_ERROR_HEAP_BEYOND_TABLE);

    /* A heap of 2 in Kayles is a pile of 2 in Nim. */
    CHECK_OK(divnim_heap_misere_init(memory, sizeof memory, "kayles", 7, NULL, NULL, &misere));
    CHECK(divnim_heap_misere_winning_moves(misere, twos, 4, cancel, note_heaps, misere) ==
          DIVNIM_ERROR_CANCELLED);
    CHECK_LISTS(9, "0:0+0 2:0+0 3:0+0 ",
                divnim_heap_misere_winning_moves(misere, twos, 4, NULL, note_heaps, &seen));
    CHECK_LISTS(1, "0:1+0 ",
                divnim_heap_misere_winning_moves(misere, twos, 1, NULL, note_heaps, &seen));
    CHECK_OK(divnim_heap_misere_winning_moves(misere, twos, 4, NULL, reenter, misere));
}

int main(void) {
    nim_and_divnim();
    heap_games();
    return finish();
}
