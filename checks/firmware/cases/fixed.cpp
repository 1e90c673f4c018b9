// fixed.hpp on a board whose start-up code runs no constructors, and which has no C++ library.
#include "divnim/fixed.hpp"

#include "../harness.h"

namespace fixed = divnim::fixed;

// One of TopCoder's examples, with the window from 10 to 30.
static const uint64_t board[] = {12, 16, 29, 24, 28}, piles[] = {3, 2, 4};

static fixed::Sieve<DIVNIM_SIEVE_MIN_SIZE> sieve;

void run_case() {
    divnim_counts counts;
    divnim_move move;
    CHECK(sieve.solve_begin(10, 30, board).ok());
    fixed::Status status = sieve.solve_step(counts);
    while (status.pending()) status = sieve.solve_step(counts);
    CHECK(status.ok() && counts.normal == 6 && counts.misere == 6);
    CHECK(fixed::best_move(piles, DIVNIM_NORMAL, move).ok() && move.index == 2 && move.to == 1);
    CHECK(fixed::nim::best_move(piles, DIVNIM_NORMAL, move).ok() && move.to == 1);
    CHECK(fixed::nim::check_move(piles, 2, 4).code() == DIVNIM_ERROR_NOT_SMALLER);
}
