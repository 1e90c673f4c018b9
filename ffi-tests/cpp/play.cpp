// Lists of winning moves, and several added numbers, through the C++ wrapper.
#include "../check.h"
#include "divnim.hpp"

using divnim::Play;
using Heaps = std::vector<std::uint64_t>;

template <class Move>
static auto results(const std::vector<Move> &moves) {
    std::vector<decltype(Move::to)> out;
    for (const Move &move : moves) out.push_back(move.to);
    return out;
}

static void winning_moves() {
    CHECK(results(divnim::nim::winning_moves({7, 5, 4})) == Heaps{1, 3, 2});
    CHECK(results(divnim::winning_moves({60}, Play::misere)) == Heaps{2, 3, 5});
    CHECK(divnim::winning_moves({60, 49}).front() == divnim::best_move({60, 49}));
    CHECK_THROWS(DIVNIM_ERROR_ZERO_ON_BOARD, divnim::winning_moves({0}));

    const divnim::heap::Table kayles("kayles", 200);
    CHECK(results(kayles.winning_moves({7}, 9)) == std::vector<Heaps>{{1, 4}, {3, 3}});
    CHECK(kayles.winning_moves({UINT64_MAX}, 3).size() == 3);
    CHECK(kayles.winning_moves({7}, 0).empty());

    const auto give_up = [](std::uint64_t, std::uint64_t) { throw divnim::Error(-1); };
    divnim::heap::Misere misere("kayles", 10);
    CHECK_THROWS(-1, misere.winning_moves({2, 2, 2}, 9, give_up));
    CHECK(misere.winning_moves({2, 2, 2}, 9).size() == 3);
    CHECK(misere.winning_moves({2, 2, 2}, 1) == std::vector{misere.best_move({2, 2, 2})});
}

static void several_added_numbers() {
    const divnim::Histogram one_to_four{1, 2, 1};
    CHECK(divnim::solve_boards(one_to_four, {}, 2) == divnim::Counts{6, 5});
    CHECK(divnim::solve_boards(one_to_four, {}, 2, 4) == divnim::Counts{2, 1});
    CHECK_THROWS(DIVNIM_ERROR_COUNT_TOO_LARGE, divnim::solve_boards(one_to_four, {}, 99));
}

int main() {
    winning_moves();
    several_added_numbers();
    return finish();
}
