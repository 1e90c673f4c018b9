// Part of divnim.hpp: the exception that every refusal throws.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_ERROR_HPP)
#define DIVNIM_ERROR_HPP

#include <stdexcept>
#include <string>

#include "../divnim.h"

namespace divnim {

/// A refused call. what() names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(divnim_status status)
        : std::runtime_error(divnim_strerror(status)), status_(status) {}
    Error(divnim_status status, const std::string &cause)
        : std::runtime_error(cause), status_(status) {}

    /// One of the DIVNIM_ERROR_ numbers.
    divnim_status status() const noexcept { return status_; }

private:
    divnim_status status_;
};

}  // namespace divnim

#endif
