/* Every winning move in DivNim, and in a heap game whose moves need the factors of a heap. */
#include "../harness.h"

/* The last two entries cancel. They are 1000003 * 1000033, so that factoring goes to full depth. */
static const uint64_t board[] = {60, 49, 1000036000099, 1000036000099}, heaps[] = {45, 4};

static unsigned char buffer[DIVNIM_HEAP_TABLE_SIZE(0)];

static int32_t add(void *sum, const divnim_move *move) {
    *(uint64_t *)sum += move->to;
    return 0;
}

static int32_t add_heap(void *sum, const divnim_heap_move *move) {
    *(uint64_t *)sum += move->to[0];
    return 0;
}

void run_case(void) {
    const divnim_heap_table *table;
    uint64_t sum = 0;
    CHECK_OK(divnim_winning_moves(board, LEN(board), DIVNIM_NORMAL, add, &sum));
    CHECK(sum == 4 + 6 + 10 + 15);

    /* 45 goes to 36 or 44, which have two trailing zero bits as 4 has, or else 4 goes to 3. */
    sum = 0;
    CHECK_OK(divnim_heap_table_init(buffer, sizeof buffer, "take-divisor", 0, NULL, NULL, &table));
    CHECK_OK(divnim_heap_table_winning_moves(table, heaps, LEN(heaps), add_heap, &sum));
    CHECK(sum == 36 + 44 + 3);
}
