/* Tic-tac-toe, solved by expanding its whole game tree from two callbacks.
 *
 * A position is two words: the cells of X and the cells of O, one bit for each. */
#include <stdio.h> /* before <inttypes.h>, or newlib may lack PRIu64 */
#include <inttypes.h>
#include <stdlib.h>

#include "divnim.h"

enum { PLAYERS = 2, CELLS = 9, MAX_NODES = 600000 };

static int has_line(uint64_t cells) {
    static const uint64_t lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        if ((cells & lines[i]) == lines[i]) return 1;
    }
    return 0;
}

static int32_t list_moves(void *context, uint32_t player, const uint64_t *position, size_t len,
                          divnim_tree_moves *moves) {
    (void)context;
    if (has_line(position[1 - player])) return 0;
    for (uint64_t cell = 1; cell < 1 << CELLS; cell <<= 1) {
        uint64_t next[PLAYERS] = {position[0], position[1]};
        if ((next[0] | next[1]) & cell) continue;
        next[player] |= cell;
        if (divnim_tree_moves_add(moves, 1 - player, next, len) != DIVNIM_OK) return 1;
    }
    return 0;
}

static int32_t score(void *context, uint32_t player, const uint64_t *position, size_t len,
                     int64_t *payoffs) {
    (void)context;
    (void)len;
    if (has_line(position[1 - player])) {
        payoffs[player] = -1;
        payoffs[1 - player] = 1;
    }
    return 0;
}

static void check(divnim_status status) {
    if (status == DIVNIM_OK) return;
    fprintf(stderr, "%s\n", divnim_strerror(status));
    exit(1);
}

/* Prints the boards of the equilibrium path side by side. */
static void print_path(divnim_tree *tree) {
    uint32_t path[CELLS + 1];
    size_t path_len, len;
    check(divnim_tree_path(tree, path, CELLS + 1, &path_len));
    for (int row = 0; row < 3; row++) {
        for (size_t step = 1; step < path_len; step++) {
            uint64_t board[PLAYERS];
            check(divnim_tree_position(tree, path[step], board, PLAYERS, &len));
            for (int cell = 3 * row; cell < 3 * row + 3; cell++) {
                putchar(board[0] >> cell & 1 ? 'X' : board[1] >> cell & 1 ? 'O' : '.');
            }
            putchar(step + 1 < path_len ? ' ' : '\n');
        }
    }
}

int main(void) {
    const uint64_t empty[PLAYERS] = {0, 0};
    const size_t size = divnim_tree_size(PLAYERS, MAX_NODES, PLAYERS * MAX_NODES);
    void *buffer = malloc(size);
    divnim_tree *tree;
    divnim_tree_solution solution;
    int64_t value[PLAYERS];

    check(divnim_tree_init(buffer, size, PLAYERS, MAX_NODES, &tree));
    check(divnim_tree_expand(tree, 0, empty, PLAYERS, DIVNIM_TREE_REPEATS_EXPAND, list_moves, score,
                             NULL));
    check(divnim_tree_solve(tree, &solution));
    check(divnim_tree_value(tree, 0, value, PLAYERS));
    printf("%" PRIu32 " nodes, %" PRIu32 " complete games: %s\n", solution.nodes, solution.leaves,
           value[0] > 0 ? "X wins" : value[0] < 0 ? "O wins" : "a draw");
    print_path(tree);

    /* The same game again, with equal positions merged. */
    check(divnim_tree_init(buffer, size, PLAYERS, MAX_NODES, &tree));
    check(divnim_tree_expand(tree, 0, empty, PLAYERS, DIVNIM_TREE_REPEATS_MERGE, list_moves, score,
                             NULL));
    check(divnim_tree_solve(tree, &solution));
    printf("%" PRIu32 " distinct positions, %" PRIu32 " of them final\n",
           solution.nodes - solution.repeats, solution.leaves);

    free(buffer);
    return 0;
}
