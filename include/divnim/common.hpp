// Part of divnim.hpp: errors, buffers, callbacks and the words that the games share.
#ifndef DIVNIM_COMMON_HPP
#define DIVNIM_COMMON_HPP

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "../divnim.h"

namespace divnim {

/// A refused call. what() names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(divnim_status status)
        : std::runtime_error(divnim_strerror(status)), status_(status) {}

    /// One of the DIVNIM_ERROR_ numbers.
    divnim_status status() const noexcept { return status_; }

private:
    divnim_status status_;
};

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

private:
    const Progress &progress_;
    std::exception_ptr thrown_;
};

}  // namespace detail
}  // namespace divnim

#endif
