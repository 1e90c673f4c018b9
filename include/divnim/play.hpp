// Part of divnim.hpp: playing DivNim on one board.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_PLAY_HPP)
#define DIVNIM_PLAY_HPP

#include "common.hpp"

namespace divnim {

/// The Omega that a number must have to win when it is added to `board`.
inline unsigned winning_omega(const Numbers &board, Play play = Play::normal) {
    std::uint8_t out;
    detail::check(divnim_winning_omega(board.data(), board.size(), detail::to_c(play), &out));
    return out;
}

/// Who wins with perfect play.
inline Player winner(const Numbers &board, Play play = Play::normal) {
    divnim_player out;
    detail::check(divnim_winner(board.data(), board.size(), detail::to_c(play), &out));
    return static_cast<Player>(out);
}

/// The winning move of lowest index and smallest result, or else one that gives up little.
inline Move best_move(const Numbers &board, Play play = Play::normal) {
    divnim_move out;
    detail::check(divnim_best_move(board.data(), board.size(), detail::to_c(play), &out));
    return detail::from_c(out);
}

/// Every winning move, by rising index. The first is that of best_move.
inline std::vector<Move> winning_moves(const Numbers &board, Play play = Play::normal) {
    return detail::winning_moves(divnim_winning_moves, board, play);
}

/// Throws an Error that says why, unless entry `index` may be replaced by `to`.
inline void check_move(const Numbers &board, std::size_t index, std::uint64_t to) {
    detail::check(divnim_check_move(board.data(), board.size(), index, to));
}

}  // namespace divnim

#endif
