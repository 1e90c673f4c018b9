// Part of divnim.hpp: Nim.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_NIM_HPP)
#define DIVNIM_NIM_HPP

#include "common.hpp"

namespace divnim::nim {

/// Who wins with perfect play.
inline Player winner(const Numbers &piles, Play play = Play::normal) {
    divnim_player out;
    detail::check(divnim_nim_winner(piles.data(), piles.size(), detail::to_c(play), &out));
    return static_cast<Player>(out);
}

/// The winning move of lowest index, or else one stone from the first of the tallest piles.
inline Move best_move(const Numbers &piles, Play play = Play::normal) {
    divnim_move out;
    detail::check(divnim_nim_best_move(piles.data(), piles.size(), detail::to_c(play), &out));
    return detail::from_c(out);
}

/// Every winning move, by rising index.
inline std::vector<Move> winning_moves(const Numbers &piles, Play play = Play::normal) {
    return detail::winning_moves(divnim_nim_winning_moves, piles, play);
}

/// Throws an Error that says why, unless pile `index` may be reduced to `to` stones.
inline void check_move(const Numbers &piles, std::size_t index, std::uint64_t to) {
    detail::check(divnim_nim_check_move(piles.data(), piles.size(), index, to));
}

}  // namespace divnim::nim

#endif
