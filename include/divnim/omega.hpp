// Part of divnim.hpp: Omega(n), the number of prime factors of n with multiplicity.
#ifndef DIVNIM_OMEGA_HPP
#define DIVNIM_OMEGA_HPP

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "common.hpp"

namespace divnim {

/// Entry k counts the numbers with Omega = k.
using Histogram = std::array<std::uint64_t, 64>;

/// One term of a factorisation.
struct PrimePower {
    std::uint64_t prime;
    unsigned exponent;

    friend bool operator==(const PrimePower &a, const PrimePower &b) {
        return a.prime == b.prime && a.exponent == b.exponent;
    }
    friend bool operator!=(const PrimePower &a, const PrimePower &b) { return !(a == b); }
};

/// Omega of one number.
inline unsigned omega(std::uint64_t n) {
    std::uint8_t out;
    detail::check(divnim_omega(n, &out));
    return out;
}

/// The factorisation of `n`, with the primes ascending.
inline std::vector<PrimePower> factor(std::uint64_t n) {
    divnim_factors out;
    detail::check(divnim_factor(n, &out));
    std::vector<PrimePower> powers;
    for (std::size_t i = 0; i < out.len; i++) powers.push_back({out.primes[i], out.exponents[i]});
    return powers;
}

/// A table of primes for sieves. Copies share one read-only table.
class PrimeTable {
public:
    /// The recommended table for numbers up to `hi`.
    explicit PrimeTable(std::uint64_t hi) : PrimeTable(with_size(divnim_primes_size(hi), hi)) {}

    /// The primes to sqrt(hi), or as many as fit `size` bytes.
    static PrimeTable with_size(std::size_t size, std::uint64_t hi) {
        const auto buffer = std::make_shared<detail::Buffer>(size);
        const divnim_primes *handle;
        detail::check(divnim_primes_init(buffer->data(), size, hi, &handle));
        return PrimeTable(Handle(buffer, handle));
    }

private:
    friend class Sieve;
    using Handle = std::shared_ptr<const divnim_primes>;
    explicit PrimeTable(Handle handle) : handle_(std::move(handle)) {}
    Handle handle_;
};

struct Counts;

/// Finds Omega over any window. It serves one call at a time, and keeps its table alive.
class Sieve {
public:
    /// A sieve with the buffers that are recommended for the window from `lo` to `hi`.
    Sieve(std::uint64_t lo, std::uint64_t hi)
        : Sieve(with_size(divnim_sieve_size(lo, hi), PrimeTable(hi))) {
        estimate(lo, hi);  // throws if they are no window
    }

    /// A sieve of `size` bytes, with a table or without.
    static Sieve with_size(std::size_t size, std::optional<PrimeTable> primes = {}) {
        return Sieve(detail::Buffer(size), std::move(primes));
    }

    /// Sets who hears from later calls. Not to be called from the callback.
    void set_progress(Progress progress) { progress_ = std::move(progress); }

    /// How many numbers from `lo` to `hi` have each Omega.
    Histogram histogram(std::uint64_t lo, std::uint64_t hi) {
        Histogram out;
        call(divnim_omega_histogram, lo, hi, out.data());
        return out;
    }

    /// Omega of each number from `lo` to `hi`.
    std::vector<std::uint8_t> fill(std::uint64_t lo, std::uint64_t hi) {
        std::vector<std::uint8_t> out;
        if (lo > 0 && lo <= hi) {
            if (hi - lo >= out.max_size()) throw Error(DIVNIM_ERROR_BEYOND_LIMIT);
            out.resize(static_cast<std::size_t>(hi - lo + 1));
        }
        call(divnim_omega_fill, lo, hi, out.data(), out.size());
        return out;
    }

    /// Roughly how many nanoseconds a window takes on a desktop core.
    std::uint64_t estimate(std::uint64_t lo, std::uint64_t hi) const {
        std::uint64_t out;
        detail::check(divnim_sieve_estimate(handle(), lo, hi, &out));
        return out;
    }

private:
    friend Counts solve(Sieve &, std::uint64_t, std::uint64_t, const std::vector<std::uint64_t> &);

    Sieve(detail::Buffer buffer, std::optional<PrimeTable> primes)
        : primes_(std::move(primes)), buffer_(std::move(buffer)) {
        const divnim_primes *const table = primes_ ? primes_->handle_.get() : nullptr;
        detail::check(divnim_sieve_init(buffer_.data(), buffer_.size(), table, &handle_));
    }

    /// NULL once the buffer has moved away, so that a call throws.
    divnim_sieve *handle() const noexcept { return buffer_.data() ? handle_ : nullptr; }

    /// Calls a C function on this sieve, with its progress callback attached, and throws its error.
    template <class Function, class... Arguments>
    void call(Function function, Arguments... arguments) {
        detail::Relay relay(progress_);
        detail::check(divnim_sieve_set_progress(handle(), detail::Relay::report, &relay));
        relay.check(function(handle(), arguments...));
    }

    std::optional<PrimeTable> primes_;
    detail::Buffer buffer_;
    divnim_sieve *handle_ = nullptr;
    Progress progress_;
};

/// How many numbers from 1 to `x` have each Omega, in sublinear time and about 9 sqrt(x) bytes.
inline Histogram prefix_histogram(std::uint64_t x, const Progress &progress = {}) {
    const detail::Buffer buffer(divnim_prefix_size(x));
    detail::Relay relay(progress);
    Histogram out;
    relay.check(divnim_prefix_histogram(buffer.data(), buffer.size(), x, detail::Relay::report,
                                        &relay, out.data()));
    return out;
}

/// For the calls that choose their own method.
struct Options {
    /// The most bytes for all buffers together; at least DIVNIM_SIEVE_MIN_SIZE.
    std::size_t memory = SIZE_MAX;
    Progress progress;
};

namespace detail {

/// A sieve for one pass over a window.
inline Sieve sieve_within(std::uint64_t lo, std::uint64_t hi, const Options &options) {
    const std::size_t memory = options.memory, least_table = 64;
    // A table repays its building over many segments. A narrow window has only one.
    const auto useful = std::max<std::uint64_t>(hi > lo ? hi - lo : 0, 128 << 10);
    const auto ample = std::min<std::uint64_t>(divnim_primes_size(hi), useful);
    const auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(hi)));
    const auto every_prime = std::min<std::uint64_t>(ample, root / 30 + least_table);
    auto table =
        static_cast<std::size_t>(std::clamp<std::uint64_t>(memory / 8, every_prime, ample));
    // A part of a table saves little, but for the first primes, which find the others.
    if (every_prime > memory / 3) table = std::max<std::size_t>(memory / 64, least_table);
    if (memory < DIVNIM_SIEVE_MIN_SIZE + table) table = 0;
    Sieve sieve = Sieve::with_size(
        std::min<std::size_t>(memory - table, divnim_sieve_size(lo, hi)),
        table > 0 ? std::optional(PrimeTable::with_size(table, hi)) : std::nullopt);
    sieve.set_progress(options.progress);
    return sieve;
}

/// The sieve for a window, unless the difference of two prefixes is faster and fits the memory.
inline std::optional<Sieve> sieve_if_best(std::uint64_t lo, std::uint64_t hi,
                                          const Options &options) {
    Sieve sieve = sieve_within(lo, hi, options);
    const std::uint64_t sieving = sieve.estimate(lo, hi);
    if (hi <= DIVNIM_PREFIX_MAX && divnim_prefix_size(hi) <= options.memory &&
        divnim_prefix_estimate(hi) + divnim_prefix_estimate(lo - 1) < sieving) {
        return std::nullopt;
    }
    return sieve;
}

/// The histogram of a valid window by two prefixes, which `progress` hears of as one job.
inline Histogram by_prefixes(std::uint64_t lo, std::uint64_t hi, const Progress &progress) {
    const std::uint64_t whole = divnim_prefix_estimate(lo - 1) + divnim_prefix_estimate(hi);
    std::uint64_t before = 0;
    const auto up_to = [&](std::uint64_t x) {
        const std::uint64_t share = divnim_prefix_estimate(x);
        const Histogram out = prefix_histogram(x, [&](std::uint64_t done, std::uint64_t total) {
            const double part = static_cast<double>(done) / static_cast<double>(total);
            const auto scaled = static_cast<std::uint64_t>(part * static_cast<double>(share));
            if (progress) progress(before + scaled, whole);
        });
        before += share;
        return out;
    };
    const Histogram below = up_to(lo - 1);
    Histogram out = up_to(hi);
    for (std::size_t k = 0; k < out.size(); k++) out[k] -= below[k];
    return out;
}

}  // namespace detail

/// How many numbers from `lo` to `hi` have each Omega, by the fastest method that fits.
inline Histogram histogram(std::uint64_t lo, std::uint64_t hi, const Options &options = {}) {
    auto sieve = detail::sieve_if_best(lo, hi, options);
    return sieve ? sieve->histogram(lo, hi) : detail::by_prefixes(lo, hi, options.progress);
}

}  // namespace divnim

#endif
