// Part of divnim.hpp: lists of numbers, however the caller holds them.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_NUMBERS_HPP)
#define DIVNIM_NUMBERS_HPP

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include "error.hpp"

namespace divnim {

/// A board, piles or heaps, as an argument: a list in braces, or any contiguous range of integers,
/// such as a vector, an array or a span. A negative entry throws DIVNIM_ERROR_BEYOND_LIMIT.
///
/// A named range of std::uint64_t is used where it lies, and must outlive this. Others are copied.
class Numbers {
    /// Text is not a list of numbers.
    template <class T>
    static constexpr bool is_number = std::is_integral_v<T> && sizeof(T) <= 8 &&
                                      !std::is_same_v<T, bool> && !std::is_same_v<T, char>;

    template <class Range>
    using Entry = std::decay_t<decltype(*std::data(std::declval<Range &>()))>;

    template <class Range, class = void>
    struct IsRange : std::false_type {};
    template <class Range>
    struct IsRange<Range, std::enable_if_t<is_number<Entry<Range>>>> : std::true_type {};

public:
    Numbers() = default;

    /// Braces with entries of several types.
    Numbers(std::initializer_list<std::uint64_t> list) : copy_(list) {}

    template <class T, std::enable_if_t<is_number<T>, int> = 0>
    Numbers(std::initializer_list<T> list) : Numbers(list.begin(), list.end()) {}

    template <class Iterator, class T = typename std::iterator_traits<Iterator>::value_type,
              std::enable_if_t<is_number<T>, int> = 0>
    Numbers(Iterator first, Iterator last) {
        for (; first != last; ++first) append<T>(*first);
    }

    template <class Range, std::enable_if_t<IsRange<Range>::value &&
                                                !std::is_same_v<std::decay_t<Range>, Numbers>,
                                            int> = 0>
    Numbers(Range &&range) {
        const auto size = static_cast<std::size_t>(std::size(range));
        if constexpr (std::is_same_v<Entry<Range>, std::uint64_t> &&
                      std::is_lvalue_reference_v<Range>) {
            view_ = std::data(range);
            view_size_ = size;
        } else {
            copy_.reserve(size);
            for (std::size_t i = 0; i < size; i++) append(std::data(range)[i]);
        }
    }

    /// A class of the caller's that converts to a vector.
    template <class T, std::enable_if_t<!IsRange<T>::value &&
                                            std::is_convertible_v<T, std::vector<std::uint64_t>>,
                                        long> = 0>
    Numbers(T &&source) {
        std::vector<std::uint64_t> converted = std::forward<T>(source);
        copy_ = std::move(converted);
    }

    const std::uint64_t *data() const noexcept { return view_ ? view_ : copy_.data(); }
    std::size_t size() const noexcept { return view_ ? view_size_ : copy_.size(); }
    const std::uint64_t *begin() const noexcept { return data(); }
    const std::uint64_t *end() const noexcept { return data() + size(); }

private:
    template <class T>
    void append(T entry) {
        if constexpr (std::is_signed_v<T>) {
            if (entry < 0) {
                throw Error(DIVNIM_ERROR_BEYOND_LIMIT,
                            "the entry at index " + std::to_string(copy_.size()) + " is negative");
            }
        }
        copy_.push_back(static_cast<std::uint64_t>(entry));
    }

    const std::uint64_t *view_ = nullptr;
    std::size_t view_size_ = 0;
    std::vector<std::uint64_t> copy_;
};

}  // namespace divnim

#endif
