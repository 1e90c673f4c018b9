// Part of divnim.hpp: take-away and splitting games on heaps.
#ifndef DIVNIM_HEAP_HPP
#define DIVNIM_HEAP_HPP

#include <algorithm>
#include <string>

#include "common.hpp"

namespace divnim::heap {

/// An Error with the status DIVNIM_ERROR_BAD_RULE, whose what() names the cause and the place.
class BadRule : public Error {
public:
    BadRule(const char *cause, std::uint64_t offset)
        : Error(DIVNIM_ERROR_BAD_RULE),
          message_("bad rule, at character " + std::to_string(offset + 1) + ": " + cause) {}

    const char *what() const noexcept override { return message_.what(); }

private:
    std::runtime_error message_;  // Unlike a string, it is copied without throwing.
};

/// A valid rule, such as "take:1,3,4", "kayles" or "0.137": see divnim_heap_rule in divnim.h.
class Rule {
public:
    /// Throws BadRule.
    Rule(std::string text) : text_(std::move(text)) {
        std::uint64_t offset = text_.find('\0');
        if (text_.find('\0') != std::string::npos) throw BadRule("a rule holds no NUL", offset);
        if (const char *cause = divnim_heap_rule_fault(c_str(), &offset)) throw BadRule(cause, offset);
    }
    Rule(const char *text) : Rule(std::string(text ? text : "")) {}

    /// The game in which a move takes one of `amounts`.
    static Rule take(const std::vector<std::uint64_t> &amounts) {
        std::string list;
        for (std::uint64_t amount : amounts) list += (list.empty() ? "" : ",") + std::to_string(amount);
        return Rule("take:" + list);
    }

    /// The game in which a move takes from `least` to `most` tokens.
    static Rule take_range(std::uint64_t least, std::uint64_t most) {
        return Rule("take:" + std::to_string(least) + ".." + std::to_string(most));
    }

    /// The rule as the C calls take it.
    divnim_heap_rule c_str() const noexcept { return text_.c_str(); }

private:
    std::string text_;
};

}  // namespace divnim::heap

#endif
