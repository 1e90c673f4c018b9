/* The lists of winning moves. Each listed move must be new, legal and winning, and the first must
 * be the best move. In a small position, trying every move must find no others. */
#include <assert.h>
#include <divnim.h>
#include <string.h>

#include "input.h"
#include "parts.h"

enum { MAX_MOVES = 256, SMALL_ENTRY = 200, SMALL_HEAP = 12 };

static uint64_t position[MAX_LIST];
static size_t len;
static divnim_play play;

/* The visitors keep the moves here, and stop the listing when they have `wanted`. */
static divnim_heap_move listed[MAX_MOVES];
static size_t listed_len, wanted;

/* Says whether every entry is below `small`. */
static int set_up(uint64_t small) {
    const int is_small = byte() % 2;
    len = list(position);
    for (size_t i = 0; is_small && i < len; i++) position[i] %= small;
    play = byte() % 2;
    listed_len = 0, wanted = MAX_MOVES - byte();
    return is_small;
}

static int same(const divnim_heap_move *a, const divnim_heap_move *b) {
    return a->index == b->index && a->to_len == b->to_len && !memcmp(a->to, b->to, sizeof a->to);
}

static int32_t keep_heap_move(void *context, const divnim_heap_move *move) {
    assert(context == listed && listed_len < wanted);
    assert(move->kind == DIVNIM_MOVE_WINNING && move->winner == DIVNIM_FIRST);
    assert(move->index < len && move->from == position[move->index]);
    for (size_t i = 0; i < listed_len; i++) {
        assert(listed[i].index <= move->index && !same(&listed[i], move));
    }
    listed[listed_len++] = *move;
    return listed_len == wanted;
}

static divnim_heap_move as_heap_move(const divnim_move *move) {
    return (divnim_heap_move){move->kind, move->winner, move->index, move->from, {move->to}, 1};
}

static int32_t keep_move(void *context, const divnim_move *move) {
    const divnim_heap_move general = as_heap_move(move);
    return keep_heap_move(context, &general);
}

static void check_first(const divnim_heap_move *best) {
    if (best->kind == DIVNIM_MOVE_WINNING) assert(listed_len > 0 && same(best, &listed[0]));
    else assert(listed_len == 0);
}

static int wins(int nim, uint64_t index, uint64_t to) {
    uint64_t after[MAX_LIST];
    divnim_player winner;
    if ((nim ? divnim_nim_check_move : divnim_check_move)(position, len, index, to)) return 0;
    memcpy(after, position, sizeof after);
    after[index] = to;
    assert(!(nim ? divnim_nim_winner : divnim_winner)(after, len, play, &winner));
    return winner == DIVNIM_SECOND;
}

/* In Nim or DivNim. */
void winning_moves(void) {
    const int nim = byte() % 2, is_small = set_up(SMALL_ENTRY);
    size_t found = 0;
    divnim_move best;
    const divnim_status status = (nim ? divnim_nim_winning_moves : divnim_winning_moves)(
        position, len, play, keep_move, listed);
    assert(status == (nim ? divnim_nim_best_move : divnim_best_move)(position, len, play, &best));
    if (status) {
        assert(listed_len == 0);
        return;
    }
    const divnim_heap_move first = as_heap_move(&best);
    check_first(&first);
    for (size_t i = 0; i < listed_len; i++) assert(wins(nim, listed[i].index, listed[i].to[0]));
    if (!is_small || listed_len == wanted) return;
    for (size_t i = 0; i < len; i++) {
        for (uint64_t to = 0; to < position[i]; to++) found += wins(nim, i, to);
    }
    assert(found == listed_len);
}

static const char *text;
static const divnim_heap_table *table;
static divnim_heap_misere *misere;
static int undecided; /* a search has refused, so a winning move may have been missed */

/* True too when a search cannot tell. */
static int may_win(uint64_t index, const uint64_t to[2], size_t to_len) {
    uint64_t after[MAX_LIST + 1];
    divnim_player winner;
    if (divnim_heap_check_move(text, position, len, index, to, to_len)) return 0;
    memcpy(after, position, sizeof position);
    after[index] = after[len - 1];
    memcpy(after + len - 1, to, to_len * sizeof *to);
    const size_t after_len = len - 1 + to_len;
    if (play == DIVNIM_NORMAL) assert(!divnim_heap_table_winner(table, after, after_len, &winner));
    else if (divnim_heap_misere_winner(misere, after, after_len, report, NULL, &winner))
        return undecided = 1;
    return winner == DIVNIM_SECOND;
}

void winning_heap_moves(void) {
    const int is_small = set_up(SMALL_HEAP);
    const uint64_t max_heap = number() % 2000;
    size_t found = 0;
    divnim_heap_move best;
    divnim_status status, best_status;
    text = rule(), undecided = 0;
    if (play == DIVNIM_NORMAL) {
        const size_t size = size_near(divnim_heap_table_size(text, max_heap));
        if (divnim_heap_table_init(buffer(size), size, text, max_heap, NULL, NULL, &table)) return;
        status = divnim_heap_table_winning_moves(table, position, len, keep_heap_move, listed);
        best_status = divnim_heap_table_best_move(table, position, len, &best);
        assert(status == best_status);
    } else {
        const size_t size = size_near(divnim_heap_misere_size(text, max_heap));
        if (divnim_heap_misere_init(buffer(size), size, text, max_heap, NULL, NULL, &misere))
            return;
        status =
            divnim_heap_misere_winning_moves(misere, position, len, report, keep_heap_move, listed);
        /* The handle must still be right after a listing that was cancelled. */
        reports_left = byte();
        best_status = divnim_heap_misere_best_move(misere, position, len, report, NULL, &best);
    }
    if (!status && !best_status) check_first(&best);
    for (size_t i = 0; i < listed_len; i++) {
        assert(may_win(listed[i].index, listed[i].to, listed[i].to_len));
    }
    if (status || !is_small || listed_len == wanted) return;
    for (size_t i = 0; i < len; i++) {
        uint64_t to[2] = {0, 0};
        found += may_win(i, to, 0);
        for (to[0] = 1; to[0] < position[i]; to[0]++) {
            found += may_win(i, to, 1);
            for (to[1] = to[0]; to[0] + to[1] <= position[i]; to[1]++) found += may_win(i, to, 2);
        }
    }
    assert(undecided || found == listed_len);
}
