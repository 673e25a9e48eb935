#pragma once

#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/solver/observer.hpp>

namespace lodestar::detail {

/// Follows one run of A*, and finds how far its weight can rise before the order of expansion
/// changes. It works in ratios: the ticks of g that one step of h counts for.
///
/// A popped node p is overtaken by an open node o with less h at the ratio (g(o) - g(p)) /
/// (h(p) - h(o)). The open nodes are kept in their order at the least such ratio so far, so only
/// the first of them can give a lesser one.
class Crossings {
 public:
  /// `ratio` is the run's own.
  explicit Crossings(Fraction ratio) : ratio_(ratio) {}

  void open(NodeId id, Ticks g, Ticks h);
  void pop(NodeId id, Ticks g, Ticks h);

  /// No less than the run's ratio. Empty if the order is the same at every greater one.
  std::optional<Fraction> least() const;
  /// No crossing has a greater denominator.
  Ticks largest_h() const { return largest_h_; }

 private:
  struct Entry {
    Ticks g;
    Ticks h;
    NodeId id;
  };

  Priority key(const Entry& entry) const {
    return Priority{entry.g} * h_gap_ + Priority{entry.h} * g_gap_;
  }
  auto follows() const {
    return [this](const Entry& a, const Entry& b) { return key(a) > key(b); };
  }
  bool is_current(const Entry& entry) const;

  Fraction ratio_;
  Ticks g_gap_ = 1;  // The least crossing is g_gap / h_gap, and at first infinite.
  Ticks h_gap_ = 0;
  bool is_settled_ = false;  // At the run's own ratio, below which there is none.
  Ticks largest_h_ = 0;
  boost::unordered_flat_map<NodeId, Ticks> open_g_;
  std::vector<Entry> heap_;  // Some entries are out of date.
};

}  // namespace lodestar::detail
