/* Alpha-beta on a game that is made of hashes, against plain minimax. */
#include <assert.h>
#include <divnim.h>

#include "input.h"
#include "parts.h"

enum { MAX_DEPTH = 5, MAX_MOVES = 4 };

/* A position is one hash, repeated to fill its words. The hash gives all else. */
static uint64_t value_mask;

static uint64_t after(uint64_t hash, uint32_t move) {
    hash = (hash + move + 1) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static uint32_t moves_of(uint64_t hash) { return hash % (MAX_MOVES + 1); }
static uint32_t player_of(uint64_t hash) { return hash >> 20 & 1; }
static size_t words_of(uint64_t hash) { return 1 + (hash >> 24) % MAX_LIST; }
static int64_t score_of(uint64_t hash) { return (int64_t)(after(hash, MAX_MOVES) & value_mask); }

static int32_t list_moves(void *context, uint32_t player, const uint64_t *position, size_t len,
                          divnim_tree_moves *moves) {
    const uint64_t hash = position[len - 1];
    assert(player == player_of(hash) && len == words_of(hash) && position[0] == hash);
    for (uint32_t move = 0; move < moves_of(hash); move++) {
        uint64_t next[MAX_LIST];
        for (size_t i = 0; i < MAX_LIST; i++) next[i] = after(hash, move);
        divnim_tree_moves_add(moves, player_of(*next), next, words_of(*next));
    }
    return report(context, 0, 0);
}

static int32_t score(void *context, uint32_t player, const uint64_t *position, size_t len,
                     int64_t *payoffs) {
    (void)player;
    payoffs[0] = score_of(position[len - 1]);
    return report(context, 0, 0);
}

static int64_t minimax(uint64_t hash, uint32_t depth, uint32_t *choice) {
    int64_t best = score_of(hash);
    *choice = DIVNIM_TREE_NONE;
    for (uint32_t move = 0, ignored; depth > 0 && move < moves_of(hash); move++) {
        const int64_t value = minimax(after(hash, move), depth - 1, &ignored);
        if (move == 0 || (player_of(hash) ? value < best : value > best)) best = value, *choice = move;
    }
    return best;
}

/* Several jobs on one search, each of which may be abandoned or cancelled. */
void search(void) {
    const size_t enough = divnim_search_size(MAX_DEPTH, MAX_MOVES, MAX_LIST);
    const size_t size = byte() % 2 ? size_near(enough) : number() % enough;
    divnim_search *search;
    divnim_search_result result;
    if (divnim_search_init(buffer(size), size, list_moves, score, NULL, &search)) return;
    assert(divnim_search_step(search, &result) == DIVNIM_ERROR_NO_JOB);
    for (int jobs = 1 + byte() % 4; jobs > 0; jobs--) {
        const uint64_t hash = number(), start[MAX_LIST] = {hash, hash, hash, hash, hash, hash};
        uint32_t depth = byte() % (MAX_DEPTH + 1), choice;
        /* A narrow mask makes ties, and the top bit alone makes INT64_MIN. */
        value_mask = number(), reports_left = byte() * 16u;
        divnim_status status = divnim_search_begin(search, player_of(hash), start, words_of(hash), depth);
        if (status == DIVNIM_OK) status = DIVNIM_PENDING;
        for (int steps = byte() * 64; status == DIVNIM_PENDING && steps > 0; steps--) {
            status = divnim_search_step(search, &result);
        }
        if (status == DIVNIM_ERROR_SEARCH_FULL) assert(size < enough);
        else if (status == DIVNIM_ERROR_CANCELLED) assert(reports_left == 0);
        else if (status != DIVNIM_PENDING) {
            assert(status == DIVNIM_OK && result.value == minimax(hash, depth, &choice));
            const uint64_t next = choice == DIVNIM_TREE_NONE ? hash : after(hash, choice);
            assert(result.choice == choice && result.player == player_of(next));
            assert(result.position_len == words_of(next) && result.position[0] == next);
        }
    }
}
