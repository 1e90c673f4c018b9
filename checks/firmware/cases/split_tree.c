/* The whole tree of splitting a stack of 6. Its 11 leaves are 5 moves deep, so the mover wins. */
#include "../harness.h"

static unsigned char buffer[DIVNIM_TREE_SIZE(2, 43, 250)];

void run_case(void) {
    const uint64_t six = 6;
    divnim_tree *tree;
    divnim_tree_solution solution;
    int64_t value[2];
    CHECK_OK(divnim_tree_init(buffer, sizeof buffer, 2, 43, &tree));
    CHECK_OK(divnim_tree_expand_heaps(tree, "split", &six, 1, DIVNIM_NORMAL, DIVNIM_TREE_REPEATS_EXPAND));
    CHECK_OK(divnim_tree_solve(tree, &solution));
    CHECK_OK(divnim_tree_value(tree, 0, value, LEN(value)));
    CHECK(solution.nodes == 43 && solution.leaves == 11 && value[0] == 1 && value[1] == -1);
}
