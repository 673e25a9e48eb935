// What `generate` needs from a puzzle.

#pragma once

#include <lodestar/engine/detail/options/common_options.hpp>
#include <lodestar/engine/detail/options/options.hpp>
#include <lodestar/heuristics/table_store.hpp>
#include <lodestar/puzzles/random.hpp>

namespace lodestar::engine::detail {

/// An instance as the text of a file.
struct Generated {
  std::string text;
  std::function<std::vector<Generated>()> smaller;
};

/// `write(value)` gives its text, and `shrink(value)` a list of smaller values.
template <typename T, typename Write, typename Shrink>
Generated generated_from(T value, Write write, Shrink shrink) {
  std::string text = write(value);
  return {std::move(text), [value = std::move(value), write, shrink] {
            std::vector<Generated> smaller;
            for (T& part : shrink(value))
              smaller.push_back(generated_from(std::move(part), write, shrink));
            return smaller;
          }};
}

using Maker = std::function<absl::StatusOr<Generated>(Random&)>;

// The options that several generators take.
inline constexpr CountOption kCount{"--count", "N", kInstancesHeading, "How many (default 1)",
                                    parse_positive};
inline constexpr OptionOf<Shape> kGeneratedSize{"--size", "RxC", kInstancesHeading,
                                                "Rows and columns", parse_shape};
inline constexpr OptionOf<Fraction> kDensity{"--density", "0.2", kInstancesHeading,
                                             "The share of walls", parse_share};
inline constexpr OptionOf<Fraction> kRoughness{
    "--roughness", "0.5", kInstancesHeading, "How uneven the costs are, from 0 to 1", parse_share};
inline constexpr CountOption kDepth{"--depth", "N", kInstancesHeading,
                                    "Tiles: the optimal length. Sokoban: pulls. Cube: turns",
                                    parse_count};
inline constexpr OptionOf<bool> kCounterexample{
    "--counterexample", "", "Counterexamples",
    "Find a small instance on which the method below is not optimal"};

struct Generator {
  const char* name;
  OptionList options;  ///< Those that shape an instance.
  /// Checks the options, among which --roughness is always given. `tables` may be null.
  absl::StatusOr<Maker> (*prepare)(const Arguments& options, TableStore* tables,
                                   const Limits& limits);
  /// The default of --roughness. Above 0, costs are drawn by chance.
  Fraction roughness = 0;
};

}  // namespace lodestar::engine::detail
