// Part of divnim.hpp: DivNim with several added numbers.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_BOARDS_HPP)
#define DIVNIM_BOARDS_HPP

#include "game.hpp"

namespace divnim {

/// Counts the sequences of `added` numbers that, added to `board`, win against an opponent who
/// moves first. Each is one of the numbers that `histogram` describes. The counts are modulo
/// `modulus`; if that is 0 they are exact, and one that does not fit throws.
inline Counts solve_boards(const Histogram &histogram, const Numbers &board, std::uint64_t added,
                           std::uint64_t modulus = 0) {
    divnim_counts out;
    detail::check(
        divnim_solve_boards(histogram.data(), board.data(), board.size(), added, modulus, &out));
    return {out.normal, out.misere};
}

}  // namespace divnim

#endif
