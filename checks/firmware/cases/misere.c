/* In misere Kayles the mover wins on 5 5, though the values of those heaps cancel. */
#include "../harness.h"

static unsigned char buffer[4096];

void run_case(void) {
    const uint64_t heaps[] = {5, 5};
    divnim_heap_misere *misere;
    divnim_player winner;
    CHECK_OK(divnim_heap_misere_init(buffer, sizeof buffer, "0.77", 10, NULL, NULL, &misere));
    CHECK_OK(divnim_heap_misere_winner(misere, heaps, LEN(heaps), NULL, NULL, &winner));
    CHECK(winner == DIVNIM_FIRST);
}
