#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <ostream>

#include <lodestar/solver/fraction.hpp>

namespace lodestar {

/// A cost as a whole number of its smallest steps. All of a search's sums are done in these.
using Ticks = std::int64_t;

/// A cost in steps of 1/Scale: `Fixed<100>::from_ticks(150)` is 1.5, and prints so.
/// Floating point is no cost type, because its rounding breaks ties and consistency.
///
/// From `double`, round every cost with `ceil` and every estimate with `floor`. No path gets
/// cheaper and no estimate larger, so a heuristic that was admissible still is.
template <Ticks Scale>
  requires(Scale > 0)
class Fixed {
 public:
  constexpr Fixed(Ticks whole = 0) : ticks_(whole * Scale) {}

  Fixed(std::floating_point auto) = delete;  // Round a cost with ceil, and an estimate with floor.

  static constexpr Fixed from_ticks(Ticks ticks) {
    Fixed value;
    value.ticks_ = ticks;
    return value;
  }

  /// For estimates, which must not grow by rounding. What ticks cannot hold, such as infinity,
  /// comes out negative, so that a search refuses it.
  static constexpr Fixed floor(double value) {
    const double scaled = value * Scale;
    const bool fits = scaled > -0x1p63 && scaled < 0x1p63;
    if (!fits) return from_ticks(std::numeric_limits<Ticks>::min() / 2);
    const auto truncated = static_cast<Ticks>(scaled);
    return from_ticks(static_cast<double>(truncated) > scaled ? truncated - 1 : truncated);
  }

  /// For costs, which must not shrink by rounding. A decimal that is a whole number of steps, such
  /// as 0.07 in hundredths, keeps its value although its double is a little more.
  static constexpr Fixed ceil(double value) {
    const Ticks below = floor(value).ticks_;
    return from_ticks(static_cast<double>(below) / Scale < value ? below + 1 : below);
  }

  /// Not for costs that a heuristic measures: if √2 becomes 1.41, a straight line overestimates.
  static constexpr Fixed nearest(double value) { return floor(value + 0.5 / Scale); }

  constexpr Ticks ticks() const { return ticks_; }

  friend constexpr auto operator<=>(Fixed, Fixed) = default;
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_ticks(a.ticks_ + b.ticks_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_ticks(a.ticks_ - b.ticks_); }
  friend constexpr Fixed operator*(std::integral auto n, Fixed a) {
    return from_ticks(static_cast<Ticks>(n) * a.ticks_);
  }
  friend constexpr Fixed operator*(Fixed a, std::integral auto n) { return n * a; }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  friend std::ostream& operator<<(std::ostream& out, Fixed value) {
    return out << to_decimal(Fraction(value.ticks_, Scale));
  }

 private:
  Ticks ticks_;
};

template <Ticks Scale>
constexpr double to_double(Fixed<Scale> value) {
  return static_cast<double>(value.ticks()) / Scale;
}

namespace detail {

/// Ticks in one unit of a cost type, or 0 for a type that is not one.
template <typename T>
inline constexpr Ticks kScale = std::integral<T> ? 1 : 0;
template <Ticks Scale>
inline constexpr Ticks kScale<Fixed<Scale>> = Scale;

}  // namespace detail

template <typename T>
concept ExactCost = detail::kScale<T> > 0;

namespace detail {

template <ExactCost Cost>
constexpr Ticks to_ticks(Cost cost) {
  if constexpr (std::integral<Cost>) {
    return static_cast<Ticks>(cost);
  } else {
    return cost.ticks();
  }
}

/// A cost as `successors` gave it, in ticks of the puzzle's Cost.
template <typename Cost, typename Emitted>
constexpr auto emitted_ticks(Emitted cost) {
  constexpr bool kIsExact = std::integral<Emitted> || std::same_as<Emitted, Cost>;
  static_assert(kIsExact,
                "lodestar: a cost is an integer, or a lodestar::Fixed declared with "
                "`using Cost = lodestar::Fixed<100>;`. Round a double with Cost::ceil");
  if constexpr (std::integral<Emitted>) {
    return static_cast<Ticks>(cost) * kScale<Cost>;
  } else if constexpr (kIsExact) {
    return cost.ticks();
  } else {
    return Ticks{};
  }
}

template <ExactCost Cost>
constexpr Cost from_ticks(Ticks ticks) {
  if constexpr (std::integral<Cost>) {
    return static_cast<Cost>(ticks);
  } else {
    return Cost::from_ticks(ticks);
  }
}

}  // namespace detail
}  // namespace lodestar
