/* Project Euler 509 for n = 100: the mover wins 735494 of the million boards of three heaps. */
#include "../harness.h"

/* How many heaps from 1 to 100 have each value, which is their number of trailing zero bits. */
static const uint64_t histogram[64] = {50, 25, 13, 6, 3, 2, 1};

void run_case(void) {
    divnim_counts counts;
    CHECK_OK(divnim_solve_boards(histogram, NULL, 0, 3, 0, &counts));
    CHECK(counts.normal == 1000000 - 735494);
    CHECK_OK(divnim_solve_boards(histogram, NULL, 0, 3, 1000, &counts));
    CHECK(counts.normal == (1000000 - 735494) % 1000);
}
