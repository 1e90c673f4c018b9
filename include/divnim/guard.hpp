// Part of divnim.hpp: what stands between the C library and a game that is written in C++.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_GUARD_HPP)
#define DIVNIM_GUARD_HPP

#include "common.hpp"

namespace divnim::detail {

/// Carries an exception from a callback around the C frames.
class Guard {
public:
    /// Runs the body of a callback, and gives what that returns to C.
    template <class Body>
    std::int32_t run(Body body) noexcept {
        try {
            body();
            return 0;
        } catch (...) {
            thrown_ = std::current_exception();
            return 1;
        }
    }

    /// Throws what the callback threw, or else the error of the call.
    void check(divnim_status status) {
        if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
        detail::check(status);
    }

private:
    std::exception_ptr thrown_;
};

/// What an object keeps on the heap, so that the context of its callbacks stays where it is. An
/// object that was moved from has none, and refuses every call.
template <class State>
State &held(const std::unique_ptr<State> &state) {
    if (!state) throw Error(DIVNIM_ERROR_NULL_POINTER);
    return *state;
}

}  // namespace divnim::detail

#endif
