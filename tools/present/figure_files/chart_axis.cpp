#include <algorithm>
#include <cmath>

#include <lodestar/present/drawing/lettering.hpp>
#include <lodestar/present/figure_files/chart_axis.hpp>

namespace lodestar::present::detail {
namespace {

/// Of a value of at least 1, to 16 bits: raising to the power 2 doubles a logarithm.
double common_logarithm(double value) {
  constexpr int kBits = 16;
  std::int64_t bits = 0;
  for (; value >= 10; ++bits) value /= 10;
  for (int bit = 0; bit < kBits; ++bit) {
    value *= value;
    bits = 2 * bits + (value >= 10 ? 1 : 0);
    if (value >= 10) value /= 10;
  }
  return std::ldexp(static_cast<double>(bits), -kBits);
}

std::string tick_text(double value) {
  if (value >= 1e15 || value != std::floor(value)) return rounded(value);
  const auto whole = static_cast<std::uint64_t>(value);
  return whole > 0 && whole % 1'000'000 == 0 ? grouped(whole / 1'000'000) + " M" : grouped(whole);
}

}  // namespace

ChartAxis ChartAxis::linear(double least, double most, bool is_whole, int length, bool is_across) {
  constexpr int kMostSteps = 9;
  const double span = most > least ? most - least : std::max(most, 1.0);
  double power = 1;
  while (!is_whole && power > span / 100) power /= 10;
  for (int turn = 0;; ++turn) {
    ChartAxis axis;
    axis.length_ = length;
    if (turn > 0 && turn % 3 == 0) power *= 10;
    axis.step_ = power * (turn % 3 == 2 ? 5 : 1 + turn % 3);
    axis.first_ = std::floor(least / axis.step_);
    axis.count_ = std::max(std::ceil(most / axis.step_) - axis.first_, 1.0);
    if (axis.count_ > kMostSteps || span / axis.step_ > kMostSteps) continue;
    for (int i = 0; i <= axis.count_; ++i) {
      axis.ticks.emplace_back(i * length / static_cast<int>(axis.count_),
                              tick_text((axis.first_ + i) * axis.step_));
    }
    if (axis.count_ <= 2 || axis.ticks_keep_apart(is_across)) return axis;
  }
}

ChartAxis ChartAxis::logarithmic(double least, double most, int length, bool is_across) {
  ChartAxis axis;
  axis.is_logarithmic_ = true;
  axis.length_ = length;
  const int first =
      std::max(static_cast<int>(std::ceil(common_logarithm(std::max(least, 1.0)))) - 1, 0);
  const int count =
      std::max(static_cast<int>(std::ceil(common_logarithm(std::max(most, 1.0)))) - first, 1);
  axis.first_ = first;
  axis.count_ = count;
  for (int stride = 1; stride == 1 || !axis.ticks_keep_apart(is_across); ++stride) {
    axis.ticks.clear();
    double value = 1;
    for (int power = 0; power <= first + count; ++power, value *= 10) {
      if (power >= first && (power - first) % stride == 0)
        axis.ticks.emplace_back((power - first) * length / count, tick_text(value));
    }
  }
  return axis;
}

ChartAxis ChartAxis::of_parts(std::size_t count, int length) {
  ChartAxis axis;
  axis.first_ = -0.5;
  axis.count_ = static_cast<double>(count);
  axis.length_ = length;
  return axis;
}

int ChartAxis::place(double value) const {
  const double steps = is_logarithmic_ ? common_logarithm(std::max(value, 1.0)) : value / step_;
  return static_cast<int>(
      std::lround(std::clamp((steps - first_) / count_, -100.0, 100.0) * length_));
}

bool ChartAxis::ticks_keep_apart(bool is_across) const {
  for (std::size_t i = 1; i < ticks.size(); ++i) {
    const int width =
        (drawing::text_width(ticks[i - 1].second) + drawing::text_width(ticks[i].second)) / 2;
    if (ticks[i].first - ticks[i - 1].first < (is_across ? width : drawing::kEm) + drawing::kEm)
      return false;
  }
  return true;
}

}  // namespace lodestar::present::detail
