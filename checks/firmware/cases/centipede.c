/* A centipede of three turns, built node by node. Backward induction stops it at the first. */
#include "../harness.h"

static const int64_t endings[][2] = {{1, 1}, {0, 4}, {3, 3}, {2, 5}};

static unsigned char buffer[DIVNIM_TREE_SIZE(2, 7, 0)];

void run_case(void) {
    divnim_tree *tree;
    divnim_tree_solution solution;
    uint32_t last = DIVNIM_TREE_NONE, leaf;
    int64_t value[2];
    CHECK_OK(divnim_tree_init(buffer, sizeof buffer, 2, 7, &tree));
    for (uint32_t turn = 0; turn < 3; turn++) {
        CHECK_OK(divnim_tree_add_decision(tree, last, turn % 2, &last));
        CHECK_OK(divnim_tree_add_leaf(tree, last, endings[turn], 2, &leaf));
    }
    CHECK_OK(divnim_tree_add_leaf(tree, last, endings[3], 2, &leaf));
    CHECK_OK(divnim_tree_solve(tree, &solution));
    CHECK_OK(divnim_tree_value(tree, 0, value, LEN(value)));
    CHECK(solution.nodes == 7 && value[0] == 1 && value[1] == 1);
}
