/* The size macros against the size functions. */
#include "../check.h"

/* They are constant expressions, and do not wrap at 32 bits. */
static unsigned char tree[DIVNIM_TREE_SIZE(1 + 1, 3 + 4, 0)];
static unsigned char table[DIVNIM_HEAP_TABLE_SIZE(100 + 100)];
static unsigned char pairs[DIVNIM_MAX_MIN_SIZE(1 + 1)];
#if DIVNIM_TREE_SIZE(2, DIVNIM_TREE_MAX_NODES, 0) <= UINT32_MAX
#error "the size wrapped"
#endif

/* Enough, and no more than `slack` too much. */
static int covers(uint64_t macro, size_t function, uint64_t slack) {
    return function <= macro && macro - function <= slack;
}

static void heap_tables(uint64_t max_heap) {
    static const divnim_heap_rule rules[] = {"grundy", "kayles", "0.123", "take:1,3,4", "0.9"};
    const uint64_t size = DIVNIM_HEAP_TABLE_SIZE(max_heap);
    for (size_t i = 0; i < LEN(rules); i++) {
        CHECK(divnim_heap_table_size(rules[i], max_heap) <= size);
    }
    CHECK(covers(size, divnim_heap_table_size("grundy", max_heap), 1 << 20));
    CHECK(divnim_heap_table_size("nim", max_heap) <= DIVNIM_HEAP_TABLE_SIZE(0));
}

int main(void) {
    CHECK(covers(sizeof tree, divnim_tree_size(2, 7, 0), 256));
    CHECK(covers(sizeof table, divnim_heap_table_size("kayles", 200), 1200));
    CHECK(covers(sizeof pairs, divnim_max_min_size(2), 7));
    for (uint32_t n = 0; n < 10000000; n += 1 + n / 8) {
        CHECK(covers(DIVNIM_TREE_SIZE(3, n, n / 2), divnim_tree_size(3, n, n / 2), 256));
        CHECK(covers(DIVNIM_TREE_SIZE(n, 5, 0), divnim_tree_size(n, 5, 0), 256));
        CHECK(covers(DIVNIM_MAX_MIN_SIZE(n), divnim_max_min_size(n), 7));
    }
    /* A table's working space jumps near the powers of two. */
    for (uint64_t power = 16; power < DIVNIM_HEAP_TABLE_MAX_HEAP; power *= 2) {
        for (uint64_t heap = power - 16; heap < power + 16; heap++) heap_tables(heap);
        heap_tables(power + power / 2);
    }
    heap_tables(DIVNIM_HEAP_TABLE_MAX_HEAP);
    return finish();
}
