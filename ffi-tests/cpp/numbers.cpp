// The ways to pass a list of numbers to the C++ wrapper.
#include <array>
#include <list>
#if __cplusplus >= 202002L
#include <span>
#endif

#include "../check.h"
#include "divnim.hpp"

using Vector = std::vector<std::uint64_t>;

static Vector read(const divnim::Numbers &numbers) { return {numbers.begin(), numbers.end()}; }

struct Board {
    operator Vector() const { return {3, 4}; }
};

/// All that a parameter of type `const Vector &` accepts.
static void braces_and_vectors() {
    const std::list<int> list{3, 4};
    const Vector vector{3, 4};
    CHECK(read({}).empty() && read(Vector()).empty());
    CHECK(read({0}) == Vector{0});
    CHECK(read({0, 0}) == Vector{0, 0});
    CHECK(read({3, UINT64_MAX}) == Vector{3, UINT64_MAX});
    CHECK(read({{3, 4}}) == vector);
    CHECK(read({vector}) == vector);
    CHECK(read({list.begin(), list.end()}) == vector);
    CHECK(read({vector.data(), vector.data() + 2}) == vector);
    CHECK(read(Board()) == vector);
    CHECK(divnim::Numbers(vector).data() == vector.data());
}

static void other_ranges() {
    const unsigned char bytes[] = {3, 4};
    const long long three = 3, four = 4;
    std::array<std::uint64_t, 2> array{3, 4};
    const Vector vector{3, 4};
    CHECK(read(bytes) == vector);
    CHECK(read(array) == vector);
    CHECK(read({three, four}) == vector);
    CHECK(read(std::array<short, 2>{3, 4}) == vector);
    CHECK(read(std::vector<long long>{3, 4}) == vector);
#if __cplusplus >= 202002L
    CHECK(read(std::span(array)) == vector);
    CHECK(read(std::span(bytes).first(1)) == Vector{3});
#endif
    static_assert(!std::is_convertible_v<std::string, divnim::Numbers>);
    static_assert(!std::is_convertible_v<std::vector<double>, divnim::Numbers>);
    static_assert(!std::is_convertible_v<std::uint64_t, divnim::Numbers>);
}

static void temporaries_are_kept() {
    std::optional<divnim::Numbers> first(Vector{3, 4});
    const divnim::Numbers copy = *first, braces = {3, 4};
    first.reset();
    CHECK(read(copy) == Vector{3, 4} && read(braces) == Vector{3, 4});
}

static void negative_entries() {
    const std::vector<long long> board{12, -7};
    CHECK_THROWS(DIVNIM_ERROR_BEYOND_LIMIT, divnim::nim::winner({-1}));
    CHECK_THROWS(DIVNIM_ERROR_BEYOND_LIMIT, divnim::heap::Table("nim", 0).winner(board));
    CHECK_THROWS(DIVNIM_ERROR_BEYOND_LIMIT, divnim::tree::Tree(2, 9, 9).expand_nim(board));
    std::string message;
    try {
        divnim::winner(board);
    } catch (const divnim::Error &error) {
        message = error.what();
    }
    CHECK(message == "the entry at index 1 is negative");
}

int main() {
    braces_and_vectors();
    other_ranges();
    temporaries_are_kept();
    negative_entries();
    return finish();
}
