/* Calls the C API with arbitrary arguments, in buffers of arbitrary size and alignment.
 *
 * Each buffer ends where its allocation does, so that AddressSanitizer sees any overrun. Whenever
 * a call succeeds, its answer is checked against another call's. */
#include <assert.h>
#include <divnim.h>
#include <string.h>

#include "c_api/input.h"
#include "c_api/parts.h"

static void sieve(void) {
    const uint64_t lo = number(), hi = lo + (byte() ? number() % 5000 : number());
    const size_t table_size = size_near(divnim_primes_size(hi));
    const size_t size = size_near(divnim_sieve_size(lo, hi)), len = size_near(hi - lo + 1);
    const divnim_primes *primes;
    divnim_sieve *sieve;
    divnim_counts direct, indirect;
    uint64_t board[MAX_LIST], histogram[64], estimate;
    const size_t board_len = list(board);
    uint8_t *omegas = buffer(len), omega;
    divnim_primes_init(buffer(table_size), table_size, byte() ? hi : number(), &primes);
    if (divnim_sieve_init(buffer(size), size, primes, &sieve)) {
        assert(size < DIVNIM_SIEVE_MIN_SIZE);
        return;
    }
    divnim_sieve_set_progress(sieve, report, NULL);
    if (divnim_sieve_estimate(sieve, lo, hi, &estimate)) return;
    const divnim_status filled = divnim_omega_fill(sieve, lo, hi, omegas, len);
    assert(filled != DIVNIM_ERROR_BUFFER_TOO_SMALL);
    for (uint64_t i = 0; !filled && i <= hi - lo; i += 1 + (hi - lo) / 16) {
        assert(!divnim_omega(hi - i, &omega) && omega == omegas[hi - lo - i]);
    }
    if (!divnim_omega_histogram(sieve, lo, hi, histogram) &&
        !divnim_solve(sieve, lo, hi, board, board_len, &direct)) {
        assert(!divnim_solve_histogram(histogram, board, board_len, &indirect));
        assert(direct.normal == indirect.normal && direct.misere == indirect.misere);
    }
}

static void prefix(void) {
    const uint64_t x = number();
    const size_t size = size_near(divnim_prefix_size(x));
    uint64_t histogram[64], sum = 0;
    assert(divnim_prefix_estimate(x) > 0);
    if (divnim_prefix_histogram(buffer(size), size, x, report, NULL, histogram)) return;
    for (size_t k = 0; k < 64; k++) sum += histogram[k];
    assert(sum == x);
}

static void factors(void) {
    uint64_t n = number(), product = 1;
    divnim_factors found;
    assert(divnim_version() > 0 && *divnim_strerror((divnim_status)n));
    assert(divnim_heap_can_win_nim(n) == (n % 4 != 0));
    if (divnim_factor(n, &found)) return;
    for (size_t i = 0; i < found.len; i++) {
        for (int k = 0; k < found.exponents[i]; k++) product *= found.primes[i];
    }
    assert(product == n);
}

static void divnim_or_nim(void) {
    const int nim = byte() % 2;
    const divnim_play play = byte() % 3;
    uint64_t board[MAX_LIST];
    const size_t len = list(board);
    divnim_move move;
    divnim_player winner;
    uint8_t omega;
    if (!nim && len < MAX_LIST && !divnim_winning_omega(board, len, play, &omega)) {
        board[len] = UINT64_C(1) << omega;
        assert(!divnim_winner(board, len + 1, play, &winner) && winner == DIVNIM_SECOND);
    }
    if ((nim ? divnim_nim_best_move : divnim_best_move)(board, len, play, &move)) return;
    if (move.kind == DIVNIM_MOVE_NONE_LEFT) return;
    assert(!(nim ? divnim_nim_check_move : divnim_check_move)(board, len, move.index, move.to));
    board[move.index] = move.to;
    assert(!(nim ? divnim_nim_winner : divnim_winner)(board, len, play, &winner));
    assert(winner != move.winner);
}

static void heaps(void) {
    const char *text = rule();
    const uint64_t max_heap = byte() ? number() % 2000 : number();
    const int misere_play = byte() % 2;
    const size_t size = size_near((misere_play ? divnim_heap_misere_size : divnim_heap_table_size)(text, max_heap));
    uint64_t heaps[MAX_LIST], offset, value;
    const size_t len = list(heaps);
    const divnim_heap_table *table;
    divnim_heap_misere *misere;
    divnim_heap_period period;
    divnim_heap_move move;
    divnim_player winner;
    if (divnim_heap_rule_fault(text, &offset)) assert(offset <= strlen(text));
    divnim_heap_check_move(text, heaps, len, byte(), heaps, len / 2);
    if (misere_play) {
        if (divnim_heap_misere_init(buffer(size), size, text, max_heap, report, NULL, &misere) ||
            divnim_heap_misere_best_move(misere, heaps, len, report, NULL, &move) ||
            divnim_heap_misere_winner(misere, heaps, len, report, NULL, &winner))
            return;
    } else {
        if (divnim_heap_table_init(buffer(size), size, text, max_heap, report, NULL, &table)) return;
        assert(!divnim_heap_table_period(table, &period));
        assert(!divnim_heap_table_value(table, period.period ? number() : max_heap, &value));
        if (divnim_heap_table_best_move(table, heaps, len, &move)) return;
        assert(!divnim_heap_table_winner(table, heaps, len, &winner));
    }
    assert(winner == move.winner);
    if (move.kind == DIVNIM_MOVE_NONE_LEFT) return;
    assert(!divnim_heap_check_move(text, heaps, len, move.index, move.to, move.to_len));
}

static void max_min(void) {
    divnim_max_min_pair pairs[2 * MAX_LIST];
    divnim_max_min_result result;
    const size_t n = byte() % MAX_LIST, m = byte() % MAX_LIST;
    const size_t size = size_near(divnim_max_min_size(m));
    void *memory = buffer(size);
    for (size_t i = 0; i < n + m; i++) pairs[i].x = number(), pairs[i].y = number();
    if (divnim_max_min_winner(memory, size, pairs, n, pairs + n, m, &result)) return;
    if (result.winner == DIVNIM_SECOND) return;
    assert(result.index < n);
    assert(!divnim_max_min_winner(memory, size, pairs + result.index, 1, pairs + n, m, &result));
    assert(result.winner == DIVNIM_FIRST);
}

static int32_t any_moves(void *context, uint32_t player, const uint64_t *position, size_t len,
                         divnim_tree_moves *moves) {
    (void)context, (void)player, (void)position, (void)len;
    for (int left = byte() % 4; left > 0; left--) {
        uint64_t next[MAX_LIST];
        const size_t next_len = list(next);
        divnim_tree_moves_add(moves, byte() % 3, next, next_len);
    }
    return byte() == 255;
}

static int32_t any_payoffs(void *context, uint32_t player, const uint64_t *position, size_t len,
                           int64_t *payoffs) {
    (void)context, (void)position, (void)len;
    payoffs[player] = (int64_t)number();
    return byte() == 255;
}

static void tree(void) {
    const uint32_t players = byte() % 4, nodes = (uint32_t)(byte() ? number() % 2000 : number());
    const size_t size = size_near(divnim_tree_size(players, nodes, number() % 5000));
    divnim_tree *tree;
    if (divnim_tree_init(buffer(size), size, players, nodes, &tree)) return;
    for (int left = byte() % 64; left > 0; left--) {
        uint64_t words[MAX_LIST];
        int64_t payoffs[MAX_LIST];
        uint32_t path[MAX_LIST], out;
        size_t len = list(words);
        const uint32_t node = (uint32_t)byte() - 1;
        const int32_t choice = byte() % 3, repeats = byte() % 3;
        divnim_tree_solution solution;
        divnim_tree_node_info read;
        memcpy(payoffs, words, len * sizeof *words);
        switch (byte() % 11) {
        case 0: divnim_tree_add_decision(tree, node, (uint32_t)choice, &out); break;
        case 1: divnim_tree_add_leaf(tree, node, payoffs, len, &out); break;
        case 2: divnim_tree_expand(tree, node, words, len, repeats, any_moves, any_payoffs, NULL); break;
        case 3: divnim_tree_expand_nim(tree, words, len, choice, repeats); break;
        case 4: divnim_tree_expand_divnim(tree, words, len, choice, repeats); break;
        case 5: divnim_tree_expand_heaps(tree, rule(), words, len, choice, repeats); break;
        case 6: assert(divnim_tree_solve(tree, &solution) || solution.nodes <= nodes); break;
        case 7: assert(divnim_tree_node(tree, node, &read) || read.outcome < nodes); break;
        case 8: divnim_tree_value(tree, node, payoffs, len); break;
        case 9: divnim_tree_position(tree, node, words, len, &len); break;
        default: divnim_tree_path(tree, path, len, &len);
        }
    }
}

void fuzz_c_api(const uint8_t *data, size_t size) {
    static void (*const parts[])(void) = {
        sieve, prefix, factors, divnim_or_nim, heaps, max_min, tree,
        jobs, sparse_count, boards, winning_moves, winning_heap_moves, routes,
        search, impartial, compact,
    };
    input_open(data, size);
    parts[byte() % (sizeof parts / sizeof *parts)]();
    input_close();
}
