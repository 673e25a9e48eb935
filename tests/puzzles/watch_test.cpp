#include <atomic>
#include <functional>
#include <new>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/reader.hpp>
#include <lodestar/puzzles/graph/dimacs.hpp>
#include <lodestar/puzzles/graph/dot.hpp>
#include <lodestar/puzzles/graph/edge_list.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::detail {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;
const Limits kOverdue{.deadline = Clock::time_point::min()};

absl::Status long_loop() {
  for (int i = 0; i < 100; ++i) checkpoint(kMegabyte);
  return absl::OkStatus();
}

TEST(Watched, GivesTheResultOrTheLimit) {
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(*watched({}, [] { return absl::StatusOr<int>(7); }), 7);
  EXPECT_EQ(watched({}, long_loop), absl::OkStatus());
  EXPECT_EQ(watched({.cancel = &cancel}, long_loop), status_of(Limit::interrupt));
  EXPECT_EQ(watched(kOverdue, long_loop), status_of(Limit::time));
  EXPECT_EQ(watched({.memory_bytes = 1}, long_loop), status_of(Limit::memory));
  EXPECT_EQ(watched({}, []() -> absl::Status { throw std::bad_alloc(); }),
            status_of(Limit::memory));
  EXPECT_EQ(long_loop(), absl::OkStatus());
}

TEST(Watched, NestsAndKeepsToItsThread) {
  const absl::Status outer = watched(kOverdue, [] {
    EXPECT_EQ(watched({}, long_loop), absl::OkStatus());
    EXPECT_EQ(watched({.memory_bytes = 1}, long_loop), status_of(Limit::memory));
    std::thread([] { EXPECT_EQ(long_loop(), absl::OkStatus()); }).join();
    return long_loop();
  });
  EXPECT_EQ(outer, status_of(Limit::time));
}

TEST(Watched, NoDeadlineBindsACollection) {
  const auto list = [] {
    note_collection();
    return long_loop();
  };
  EXPECT_EQ(watched(kOverdue, list), absl::OkStatus());
  EXPECT_EQ(watched({.memory_bytes = 1}, list), status_of(Limit::memory));
}

TEST(Watched, StopsBeforeAVectorGrowsPastTheLimit) {
  std::vector<char> bytes;
  const auto grow = [&](std::size_t count) {
    return watched({.memory_bytes = resident_bytes() + 64 * kMegabyte}, [&] {
      make_room(bytes, count);
      return absl::OkStatus();
    });
  };
  EXPECT_EQ(grow(128 * kMegabyte), status_of(Limit::memory));
  EXPECT_EQ(bytes.capacity(), 0);
  EXPECT_EQ(grow(kMegabyte), absl::OkStatus());
  EXPECT_GE(bytes.capacity(), kMegabyte);
}

TEST(Watched, StopsEveryReader) {
  struct Format {
    std::string head;
    std::string repeated;
    std::string tail;
    std::function<absl::Status(const Source&)> read;
  };
  const auto levels = [](const Source& file) { return sokoban::read_levels(file).status(); };
  const auto any_graph = [](const Source& file) {
    return graph::detail::read_graph(file).status();
  };
  const std::vector<Format> formats = {
      {"digraph {", "a -> b [weight=2];", "}",
       [](const Source& file) { return graph::read_dot(file).status(); }},
      {"", "Arad Sibiu 140\n", "",
       [](const Source& file) { return graph::read_edge_list(file, true).status(); }},
      {"[", R"({"source": "a", "target": "b"},)", "]", any_graph},
      {"<graphml><graph>", "<edge source='a' target='b'/>", "</graph></graphml>", any_graph},
      {"", "a b {'weight': 2}\n", "", any_graph},
      {"", "S -> A: 1\nh(A) = 3\n", "", any_graph},
      {"p sp 2 4000\n", "a 1 2 7\n", "",
       [](const Source& file) { return graph::read_dimacs(file).status(); }},
      {"S.......\n", "..#..#..\n", ".......G\n",
       [](const Source& file) { return grid::read_mazes(file, {}).status(); }},
      {"type octile\nheight 4000\nwidth 4\nmap\n", "..@.\n", "",
       [](const Source& file) { return grid::read_map(file).status(); }},
      {"version 1\n", "0 a.map 4 4 0 0 1 1 2\n", "",
       [](const Source& file) { return grid::read_scenario(file).status(); }},
      {"", "1 2 3 0\n", "", [](const Source& file) { return tiles::read_tasks(file).status(); }},
      {"", "#####\n#@$.#\n#####\n\n", "", levels},
      {"<SokobanLevels><LevelCollection>", "<Level><L>#@$.#</L></Level>",
       "</LevelCollection></SokobanLevels>", levels}};
  const std::atomic<bool> cancel = true;
  for (const Format& format : formats) {
    std::string text = format.head;
    for (int i = 0; i < 4000; ++i) text += format.repeated;
    const Source file("f", text + format.tail);
    const auto read = [&] { return format.read(file); };
    EXPECT_EQ(watched({}, read), absl::OkStatus()) << format.repeated;
    EXPECT_EQ(watched({.cancel = &cancel}, read), status_of(Limit::interrupt)) << format.repeated;
    EXPECT_EQ(watched({.memory_bytes = 1}, read), status_of(Limit::memory)) << format.repeated;
  }
}

TEST(Watched, AShortFileCannotClaimMemoryPastTheLimit) {
  const Limits limits{.memory_bytes = resident_bytes() + 64 * kMegabyte};
  const auto read = [] { return graph::read_dimacs(Source("f", "p sp 60000000 0\n")); };
  EXPECT_EQ(watched(limits, read).status(), status_of(Limit::memory));
}

}  // namespace
}  // namespace lodestar::detail
