// Nim, the heap games, and Max and Min through the C++ wrapper.
#include "../check.h"
#include "divnim.hpp"

using divnim::MoveKind;
using divnim::Play;
using divnim::Player;
using Heaps = std::vector<std::uint64_t>;
namespace heap = divnim::heap;

static void nim() {
    CHECK(divnim::nim::winner({1, 1}) == Player::second);
    CHECK(divnim::nim::winner({1, 1}, Play::misere) == Player::first);
    const divnim::Move move = divnim::nim::best_move({3, 2, 4});
    CHECK(move.kind == MoveKind::winning && move.index == 2 && move.to == 1);
    CHECK_THROWS(DIVNIM_ERROR_NOT_SMALLER, divnim::nim::check_move({3}, 0, 3));
}

static void rules() {
    CHECK(std::string(heap::Rule::take({1, 3, 4}).c_str()) == "take:1,3,4");
    CHECK(heap::Table(heap::Rule::take_range(1, 10), 0).value(25) == 3);
    CHECK(heap::can_win_nim(7) && !heap::can_win_nim(8));
    CHECK_THROWS(DIVNIM_ERROR_BAD_RULE, heap::Rule::take({}));
    CHECK_THROWS(DIVNIM_ERROR_BAD_RULE, heap::Rule(std::string("0.7\0" "7", 5)));
    CHECK_THROWS(DIVNIM_OK, heap::check_move("kayles", {5}, 0, {3, 1}));
    CHECK_THROWS(DIVNIM_ERROR_ILLEGAL_MOVE, heap::check_move("grundy", {4}, 0, {2, 2}));
    std::string message;
    try {
        heap::Rule("0.78");
    } catch (const std::exception &error) {
        message = error.what();
    }
    CHECK(message == "bad rule, at character 4: expected an octal digit, from 0 to 7");
}

static void normal_play() {
    heap::Table first("kayles", 200);
    const heap::Table kayles = std::move(first);
    CHECK_THROWS(DIVNIM_ERROR_NULL_POINTER, first.value(1));
    CHECK(kayles.period() == heap::Period{12, 71});
    CHECK(kayles.winner({5, 5}) == Player::second);
    CHECK(kayles.best_move({5}).to == Heaps{2, 2});
    CHECK(kayles.best_move({2}).to.empty());
    CHECK(kayles.best_move({}).kind == MoveKind::none_left);

    std::uint64_t last = 0;
    const heap::Table grundy("grundy", 999,
                             [&](std::uint64_t done, std::uint64_t) { last = done; });
    CHECK(last == 1000 && !grundy.period());
    CHECK_THROWS(DIVNIM_ERROR_HEAP_BEYOND_TABLE, grundy.value(1000));
    CHECK_THROWS(DIVNIM_ERROR_BEYOND_LIMIT, heap::Table("grundy", UINT64_MAX));
}

static void misere_play() {
    const auto give_up = [](std::uint64_t, std::uint64_t) { throw divnim::Error(-1); };
    heap::Misere kayles("kayles", 10);
    CHECK_THROWS(-1, kayles.winner({5, 5}, give_up));
    CHECK_THROWS(-1, heap::Misere("take:1,3", 10, give_up));
    CHECK(kayles.winner({5, 5}) == Player::first);
    CHECK(kayles.best_move({2}).to == Heaps{1});
    CHECK_THROWS(DIVNIM_ERROR_SEARCH_TOO_LARGE,
                 heap::Misere::with_size(8192, "kayles", 40).winner({40}));
}

static void max_and_min() {
    CHECK(divnim::max_min::winner({{3, 3}}, {{1, 6}, {6, 1}}).winner == Player::second);
    const auto result = divnim::max_min::winner({{1, 1}, {3, 3}}, {{1, 5}, {5, 1}});
    CHECK(result.winner == Player::first && result.index == 1);
    CHECK_THROWS(DIVNIM_ERROR_NO_PAIRS, divnim::max_min::winner({{1, 1}}, {}));
}

int main() {
    nim();
    rules();
    normal_play();
    misere_play();
    max_and_min();
    return finish();
}
