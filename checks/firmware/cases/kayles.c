/* Kayles has period 12 from heap 71 on (Guy and Smith, 1956). */
#include "../harness.h"

static unsigned char buffer[DIVNIM_HEAP_TABLE_SIZE(200)];

void run_case(void) {
    const divnim_heap_table *table;
    divnim_heap_period period;
    watch_begin();
    CHECK_OK(
        divnim_heap_table_init(buffer, sizeof buffer, "0.77", 200, watch_progress, NULL, &table));
    watch_end();
    CHECK_OK(divnim_heap_table_period(table, &period));
    CHECK(period.period == 12 && period.preperiod == 71);
}
