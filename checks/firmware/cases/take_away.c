/* Taking 1 to 3 stones, the mover loses at the multiples of 4. Subtracting a proper divisor, a
 * heap's value is its number of trailing zero bits. */
#include "../harness.h"

static unsigned char buffer[DIVNIM_HEAP_TABLE_SIZE(0)];

void run_case(void) {
    const divnim_heap_table *table;
    uint64_t value;
    CHECK(!divnim_heap_can_win_nim(8) && divnim_heap_can_win_nim(9));
    CHECK_OK(divnim_heap_table_init(buffer, sizeof buffer, "take-divisor", 96, NULL, NULL, &table));
    CHECK_OK(divnim_heap_table_value(table, 96, &value));
    CHECK(value == 5);
}
