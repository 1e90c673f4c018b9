/* Sprague-Grundy values under a rule from the input, against a plain table of them. */
#include <assert.h>
#include <divnim.h>

#include "input.h"
#include "parts.h"

/* Values stay below 32, as they are at most MAX_MOVES. */
enum { POSITIONS = 24, MAX_MOVES = 5, MAX_PARTS = 3 };

/* Position number i is the word i * spread, and its moves lead to lower numbers. */
static uint64_t spread;
static struct position {
    struct move {
        uint64_t parts[MAX_PARTS];
        size_t len;
        uint32_t value;
    } moves[MAX_MOVES];
    size_t len;
    uint32_t value;
} game[POSITIONS];

static void make_game(void) {
    spread = 1 + number() % (UINT64_MAX / POSITIONS);
    for (struct position *from = game; from < game + POSITIONS; from++) {
        uint32_t seen = 0;
        from->len = byte() % (MAX_MOVES + 1);
        for (struct move *move = from->moves; move < from->moves + from->len; move++) {
            move->len = from == game ? 0 : byte() % (MAX_PARTS + 1), move->value = 0;
            for (size_t i = 0; i < move->len; i++) {
                const size_t part = (size_t)(byte() % (from - game));
                move->parts[i] = part * spread, move->value ^= game[part].value;
            }
            seen |= 1u << move->value;
        }
        for (from->value = 0; seen >> from->value & 1;) from->value++;
    }
}

static int32_t list_moves(void *context, uint64_t position, divnim_impartial_moves *moves) {
    const struct position *from = &game[position / spread];
    for (size_t i = 0; i < from->len; i++) {
        divnim_impartial_moves_add(moves, from->moves[i].parts, from->moves[i].len);
    }
    return report(context, 0, 0);
}

/* Cycles, and other moves each time. The answers then mean nothing, but the calls must stay safe. */
static int32_t list_any_moves(void *context, uint64_t position, divnim_impartial_moves *moves) {
    (void)position;
    for (int left = byte() % 4; left > 0; left--) {
        uint64_t parts[MAX_LIST];
        const size_t len = list(parts);
        divnim_impartial_moves_add(moves, parts, len);
    }
    return report(context, 0, 0);
}

void impartial(void) {
    const int is_fair = byte() < 200;
    const size_t enough = divnim_impartial_size(POSITIONS);
    const size_t size = byte() % 2 ? size_near(enough) : number() % enough;
    divnim_impartial *solver;
    if (divnim_impartial_init(buffer(size), size, is_fair ? list_moves : list_any_moves, NULL, &solver))
        return;
    make_game();
    for (int questions = 1 + byte() % 4; questions > 0; questions--) {
        uint64_t sum[MAX_LIST], to[MAX_PARTS];
        const size_t len = 1 + byte() % MAX_LIST;
        uint32_t expected = 0, value;
        divnim_impartial_move move;
        divnim_player winner;
        for (size_t i = 0; i < len; i++) {
            sum[i] = byte() % POSITIONS * spread;
            expected ^= game[sum[i] / spread].value;
        }
        reports_left = byte();
        divnim_status status = divnim_impartial_value(solver, sum[0], &value);
        if (!status) status = divnim_impartial_winner(solver, sum, len, &winner);
        if (!status) status = divnim_impartial_best_move(solver, sum, len, to, MAX_PARTS, &move);
        if (!is_fair) continue;
        if (status == DIVNIM_ERROR_IMPARTIAL_FULL) assert(size < enough);
        else if (status) assert(status == DIVNIM_ERROR_CANCELLED && reports_left == 0);
        if (status) continue;
        assert(value == game[sum[0] / spread].value && winner == move.winner);
        assert(winner == (expected ? DIVNIM_FIRST : DIVNIM_SECOND));
        if (expected == 0) continue;
        expected ^= game[sum[move.index] / spread].value;
        for (size_t i = 0; i < move.to_len; i++) expected ^= game[to[i] / spread].value;
        assert(expected == 0);
    }
}
