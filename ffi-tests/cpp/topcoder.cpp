// The TopCoder class, on the problem's examples and on the cases that PARI answered.
#include "divnim/topcoder.hpp"

#include <fstream>
#include <sstream>
#include <string>
#include <thread>
#include <type_traits>

#include "../check.h"

namespace {

using Board = std::vector<long long>;
using Answer = std::vector<int>;

static_assert(
    std::is_same_v<decltype(&DivNim::solve), Answer (DivNim::*)(long long, long long, Board)>);

struct Case {
    long long lo, hi;
    Board board;
    Answer answer;
};

/// Each row is lo, hi, the board and the two counts.
std::vector<Case> read_cases(const char *path) {
    std::vector<Case> cases;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line[0] == '#') continue;
        std::replace_if(line.begin(), line.end(), [](char c) { return c == ',' || c == '-'; }, ' ');
        std::istringstream words(line);
        Board numbers;
        for (long long number; words >> number;) numbers.push_back(number);
        cases.push_back({numbers[0], numbers[1], Board(numbers.begin() + 2, numbers.end() - 2),
                         Answer(numbers.end() - 2, numbers.end())});
    }
    return cases;
}

bool is_invalid(long long lo, long long hi, const Board &board) {
    try {
        DivNim().solve(lo, hi, board);
    } catch (const std::invalid_argument &) {
        return true;
    }
    return false;
}

}  // namespace

int main() {
    std::vector<Case> cases = read_cases("tests/data/divnim.tsv");
    CHECK(cases.size() > 100);
    cases.insert(cases.end(), {{1, 12, {}, {1, 5}},
                               {12, 12, {12, 12, 12, 12, 12}, {1, 1}},
                               {10, 30, {12, 16, 29, 24, 28}, {6, 6}},
                               {1, 12, {1, 1, 1}, {1, 5}},
                               {1, 30, {4, 8}, {10, 10}},
                               {1, 30, {4, 7, 8}, {1, 1}}});

    // Four threads share one object.
    DivNim solver;
    std::vector<Answer> answers(cases.size());
    std::vector<std::thread> threads;
    for (std::size_t first = 0; first < 4; first++) {
        threads.emplace_back([&, first] {
            for (std::size_t i = first; i < cases.size(); i += 4) {
                answers[i] = solver.solve(cases[i].lo, cases[i].hi, cases[i].board);
            }
        });
    }
    for (std::thread &thread : threads) thread.join();
    for (std::size_t i = 0; i < cases.size(); i++) CHECK(answers[i] == cases[i].answer);

    CHECK(is_invalid(0, 5, {}) && is_invalid(6, 5, {}) && is_invalid(1, 5, {0}));
    CHECK(is_invalid(-1, 5, {}) && is_invalid(1, -5, {}) && is_invalid(1, 5, {-3}));
    CHECK(is_invalid(LLONG_MIN, LLONG_MAX, {}) && is_invalid(1, LLONG_MAX, {}));
    return finish();
}
