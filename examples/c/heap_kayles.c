/* Kayles: 200 values prove its period, which answers for a row of 10^18 pins. */
#include <stdio.h> /* before <inttypes.h>, or newlib may lack PRIu64 */
#include <inttypes.h>
#include <stdlib.h>

#include "divnim.h"

enum { MAX_HEAP = 200 };

static unsigned char buffer[1024 + 8 * MAX_HEAP];

static void check(divnim_status status) {
    if (status == DIVNIM_OK) return;
    fprintf(stderr, "%s\n", divnim_strerror(status));
    exit(1);
}

int main(void) {
    const uint64_t row = UINT64_C(1000000000000000000);
    const divnim_heap_table *table;
    divnim_heap_period period;
    divnim_heap_move move;

    check(divnim_heap_table_init(buffer, sizeof buffer, "kayles", MAX_HEAP, NULL, NULL, &table));
    check(divnim_heap_table_period(table, &period));
    printf("Period %" PRIu64 " from heap %" PRIu64 "\n", period.period, period.preperiod);

    check(divnim_heap_table_best_move(table, &row, 1, &move));
    printf("Leave");
    for (uint64_t i = 0; i < move.to_len; i++) printf(" %" PRIu64, move.to[i]);
    printf("\n");
    return 0;
}
