/* The heap games through the C ABI. */
#include "../check.h"

static const uint64_t fives[] = {5, 5};
static unsigned char memory[1 << 16];

static divnim_status build(divnim_heap_rule rule, uint64_t max_heap,
                           const divnim_heap_table **out) {
    return divnim_heap_table_init(memory, sizeof memory, rule, max_heap, NULL, NULL, out);
}

static int32_t cancel(void *calls, uint64_t done, uint64_t total) {
    CHECK(done <= total);
    return ++*(int *)calls;
}

static void rules(void) {
    const uint64_t to[] = {3, 1};
    uint64_t offset = 99;
    CHECK(divnim_heap_rule_fault("take:1,3,4", &offset) == NULL && offset == 99);
    CHECK(strstr(divnim_heap_rule_fault("0.78", &offset), "octal digit") && offset == 3);
    CHECK(divnim_heap_rule_fault("\xFF", NULL) != NULL);
    CHECK(strstr(divnim_heap_rule_fault(NULL, NULL), "NULL"));

    CHECK_OK(divnim_heap_check_move("kayles", fives, 2, 1, to, 2));
    CHECK_OK(divnim_heap_check_move("nim", fives, 2, 1, NULL, 0));
    CHECK(divnim_heap_check_move("split", fives, 2, 1, to, 2) == DIVNIM_ERROR_ILLEGAL_MOVE);
    CHECK(divnim_heap_check_move("kayles", fives, 2, 2, to, 2) == DIVNIM_ERROR_NO_SUCH_INDEX);
    CHECK(divnim_heap_check_move("kale", fives, 2, 1, to, 2) == DIVNIM_ERROR_BAD_RULE);
    CHECK(divnim_heap_can_win_nim(7) == 1 && divnim_heap_can_win_nim(8) == 0);
}

static void kayles_in_a_buffer_of_any_alignment(void) {
    for (size_t offset = 0; offset < 16; offset++) {
        /* Large enough to have room for the sparse-space method. */
        guarded buffer =
            guarded_new(divnim_heap_table_size("kayles", 4000), offset, offset % 2 ? 0xFF : -1);
        const divnim_heap_table *table;
        divnim_heap_period period;
        divnim_heap_move move;
        divnim_player winner;
        uint64_t value;
        CHECK_OK(
            divnim_heap_table_init(buffer.data, buffer.size, "kayles", 4000, NULL, NULL, &table));
        CHECK_OK(divnim_heap_table_period(table, &period));
        CHECK(period.period == 12 && period.preperiod == 71);
        CHECK_OK(divnim_heap_table_value(table, UINT64_MAX, &value));
        CHECK(value == 8);
        CHECK_OK(divnim_heap_table_winner(table, fives, 2, &winner));
        CHECK(winner == DIVNIM_SECOND);
        CHECK_OK(divnim_heap_table_best_move(table, fives, 1, &move));
        CHECK(move.kind == DIVNIM_MOVE_WINNING && move.winner == DIVNIM_FIRST && move.from == 5);
        CHECK(move.to_len == 2 && move.to[0] == 2 && move.to[1] == 2);
        CHECK_OK(divnim_heap_table_best_move(table, fives, 2, &move));
        CHECK(move.kind == DIVNIM_MOVE_LOSING && move.winner == DIVNIM_SECOND);
        CHECK(move.to_len == 1 && move.to[0] == 4 && move.to[1] == 0);
        CHECK_OK(divnim_heap_table_best_move(table, NULL, 0, &move));
        CHECK(move.kind == DIVNIM_MOVE_NONE_LEFT && move.from == 0 && move.to_len == 0);
        guarded_free(buffer);
    }
}

static void tables_refuse(void) {
    const divnim_heap_table *table;
    divnim_heap_period period;
    uint64_t value = 99;
    int calls = 0;
    CHECK(divnim_heap_table_size("split", UINT64_MAX) <= 1024);
    CHECK(divnim_heap_table_size("grundy", 0) <= 1024);
    CHECK(divnim_heap_misere_size("take:1,3", 0) <= 1024);

    CHECK_OK(build("grundy", 100, &table));
    CHECK_OK(divnim_heap_table_period(table, &period));
    CHECK(period.period == 0 && period.preperiod == 0);
    CHECK(divnim_heap_table_value(table, 101, &value) == DIVNIM_ERROR_HEAP_BEYOND_TABLE);
    CHECK(divnim_heap_table_value(NULL, 1, &value) == DIVNIM_ERROR_NULL_POINTER && value == 99);
    CHECK(divnim_heap_table_value(table, 1, NULL) == DIVNIM_ERROR_NULL_POINTER);

    CHECK(build("0.9", 100, &table) == DIVNIM_ERROR_BAD_RULE && table == NULL);
    CHECK(build(NULL, 100, &table) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(build("grundy", 100, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(build("grundy", DIVNIM_HEAP_TABLE_MAX_HEAP, &table) == DIVNIM_ERROR_BUFFER_TOO_SMALL);
    CHECK(build("grundy", DIVNIM_HEAP_TABLE_MAX_HEAP + 1, &table) == DIVNIM_ERROR_BEYOND_LIMIT);
    CHECK(divnim_heap_table_init(memory, sizeof memory, "grundy", 999, cancel, &calls, &table) ==
          DIVNIM_ERROR_CANCELLED);
    CHECK(calls == 1 && table == NULL);
}

static int32_t reenter(void *misere, uint64_t done, uint64_t total) {
    divnim_player winner;
    CHECK(done <= total);
    CHECK(divnim_heap_misere_winner(misere, fives, 2, NULL, NULL, &winner) == DIVNIM_ERROR_BUSY);
    return 1;
}

static void misere_kayles(void) {
    const uint64_t too_many = 101;
    for (size_t offset = 0; offset < 16; offset++) {
        guarded buffer =
            guarded_new(divnim_heap_misere_size("kayles", 10), offset, offset % 2 ? 0xFF : -1);
        divnim_heap_misere *misere;
        divnim_heap_move move;
        divnim_player winner = 99;
        CHECK_OK(
            divnim_heap_misere_init(buffer.data, buffer.size, "kayles", 10, NULL, NULL, &misere));
        CHECK(divnim_heap_misere_winner(misere, fives, 2, reenter, misere, &winner) ==
              DIVNIM_ERROR_CANCELLED);
        CHECK(divnim_heap_misere_winner(misere, &too_many, 1, NULL, NULL, &winner) ==
              DIVNIM_ERROR_SEARCH_TOO_LARGE);
        CHECK(winner == 99);
        CHECK_OK(divnim_heap_misere_winner(misere, fives, 2, NULL, NULL, &winner));
        CHECK(winner == DIVNIM_FIRST);
        CHECK_OK(divnim_heap_misere_best_move(misere, fives, 2, NULL, NULL, &move));
        CHECK(move.kind == DIVNIM_MOVE_WINNING && move.index == 0);
        CHECK_OK(divnim_heap_check_move("kayles", fives, 2, 0, move.to, (size_t)move.to_len));
        CHECK_OK(divnim_heap_misere_best_move(misere, NULL, 0, NULL, NULL, &move));
        CHECK(move.kind == DIVNIM_MOVE_NONE_LEFT && move.winner == DIVNIM_FIRST);
        guarded_free(buffer);
    }
}

/* Whatever the size, a call is right or is refused, and keeps within its buffer. */
static void buffers_of_every_size(void) {
    for (size_t size = 0; size <= divnim_heap_misere_size("kayles", 10); size += 7) {
        guarded buffer = guarded_new(size, size % 8, -1);
        divnim_heap_misere *misere;
        divnim_player winner;
        divnim_status status =
            divnim_heap_misere_init(buffer.data, size, "kayles", 10, NULL, NULL, &misere);
        if (status == DIVNIM_OK) {
            status = divnim_heap_misere_winner(misere, fives, 2, NULL, NULL, &winner);
            CHECK(status == DIVNIM_OK ? winner == DIVNIM_FIRST
                                      : status == DIVNIM_ERROR_SEARCH_TOO_LARGE);
        } else {
            CHECK(status == DIVNIM_ERROR_BUFFER_TOO_SMALL && misere == NULL);
        }
        guarded_free(buffer);
    }
}

int main(void) {
    rules();
    kayles_in_a_buffer_of_any_alignment();
    tables_refuse();
    misere_kayles();
    buffers_of_every_size();
    return finish();
}
