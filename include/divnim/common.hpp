// Part of divnim.hpp: buffers, callbacks and the types that the games share.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_COMMON_HPP)
#define DIVNIM_COMMON_HPP

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "error.hpp"
#include "numbers.hpp"

namespace divnim {

/// How a game ends: a player who cannot move loses in normal play, and wins in misere play.
enum class Play : divnim_play { normal = DIVNIM_NORMAL, misere = DIVNIM_MISERE };

/// The player to move, or the other.
enum class Player : divnim_player { first = DIVNIM_FIRST, second = DIVNIM_SECOND };

/// What a move is worth.
enum class MoveKind : divnim_move_kind {
    none_left = DIVNIM_MOVE_NONE_LEFT,
    winning = DIVNIM_MOVE_WINNING,
    losing = DIVNIM_MOVE_LOSING,
};

/// The move to play in DivNim or Nim: entry `index` goes from `from` to `to`.
struct Move {
    MoveKind kind;
    Player winner;  ///< Who wins the position, before the move.
    std::size_t index;
    std::uint64_t from;
    std::uint64_t to;

    friend bool operator==(const Move &a, const Move &b) {
        return a.kind == b.kind && a.winner == b.winner && a.index == b.index && a.from == b.from &&
               a.to == b.to;
    }
    friend bool operator!=(const Move &a, const Move &b) { return !(a == b); }
};

/// Hears from a long call. It cancels by throwing: the exception reaches the caller.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

namespace detail {

inline void check(divnim_status status) {
    if (status != DIVNIM_OK) throw Error(status);
}

inline divnim_play to_c(Play play) { return static_cast<divnim_play>(play); }

inline Move from_c(const divnim_move &move) {
    return {static_cast<MoveKind>(move.kind), static_cast<Player>(move.winner),
            static_cast<std::size_t>(move.index), move.from, move.to};
}

/// Uninitialised bytes on the heap, which stay where they are when their owner moves.
class Buffer {
public:
    explicit Buffer(std::size_t size) : bytes_(new unsigned char[size]), size_(size) {}
    void *data() const noexcept { return bytes_.get(); }
    std::size_t size() const noexcept { return size_; }

private:
    std::unique_ptr<unsigned char[]> bytes_;
    std::size_t size_;
};

/// Stands between C and a Progress for one call, and carries an exception around the C frames.
class Relay {
public:
    explicit Relay(const Progress &progress) : progress_(progress) {}

    /// A divnim_progress whose context is a Relay.
    static std::int32_t report(void *context, std::uint64_t done, std::uint64_t total) noexcept {
        auto &relay = *static_cast<Relay *>(context);
        try {
            if (relay.progress_) relay.progress_(done, total);
            return 0;
        } catch (...) {
            relay.thrown_ = std::current_exception();
            return 1;
        }
    }

    /// Throws what the callback threw, or else the error of the call.
    void check(divnim_status status) const {
        if (thrown_) std::rethrow_exception(thrown_);
        detail::check(status);
    }

protected:
    const Progress &progress_;
    std::exception_ptr thrown_;
};

/// A Relay that also gathers the first `limit` moves that a C call lists.
template <class CMove, class CppMove, CppMove (*convert)(const CMove &)>
class Gatherer : public Relay {
public:
    Gatherer(std::size_t limit, const Progress &progress) : Relay(progress), limit_(limit) {}

    /// The context for both callbacks.
    void *context() noexcept { return static_cast<Relay *>(this); }

    static std::int32_t visit(void *context, const CMove *winning) noexcept {
        auto &self = static_cast<Gatherer &>(*static_cast<Relay *>(context));
        try {
            if (self.moves_.size() < self.limit_) self.moves_.push_back(convert(*winning));
            return self.moves_.size() == self.limit_;
        } catch (...) {
            self.thrown_ = std::current_exception();
            return 1;
        }
    }

    /// The moves, unless check() throws.
    std::vector<CppMove> finish(divnim_status status) {
        check(status);
        return std::move(moves_);
    }

private:
    std::size_t limit_;
    std::vector<CppMove> moves_;
};

/// Every move that divnim_winning_moves or divnim_nim_winning_moves lists.
template <class List>
std::vector<Move> winning_moves(List list, const Numbers &entries, Play play) {
    const Progress none;
    Gatherer<divnim_move, Move, from_c> moves(SIZE_MAX, none);
    return moves.finish(
        list(entries.data(), entries.size(), to_c(play), moves.visit, moves.context()));
}

}  // namespace detail
}  // namespace divnim

#endif
