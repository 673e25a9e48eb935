#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <lodestar/cli/cli.hpp>

namespace lodestar::test {

struct Run {
  int exit = 0;
  std::string out;
  std::string err;
  std::vector<nlohmann::json> records;

  /// A field of the first record.
  const nlohmann::json& operator[](const char* field) const { return records.at(0).at(field); }

  void read_records() {
    std::istringstream lines(out);
    for (std::string line; std::getline(lines, line);)
      records.push_back(nlohmann::json::parse(line));
  }

  std::vector<nlohmann::json> without_times() const {
    std::vector<nlohmann::json> timeless = records;
    for (nlohmann::json& record : timeless) {
      for (const char* field : {"setup_seconds", "search_seconds"}) record.erase(field);
    }
    return timeless;
  }
};

inline std::string contents(const std::filesystem::path& path) {
  return {std::istreambuf_iterator<char>(std::ifstream(path, std::ios::binary).rdbuf()), {}};
}

/// Runs the command in this process, on files in a folder of the test's own.
class CommandTest : public testing::Test {
 protected:
  CommandTest() {
    std::string name = testing::TempDir() + "lodestar-XXXXXX";
    folder_ = mkdtemp(name.data());
    setenv("LODESTAR_CACHE", (folder_ / ".cache").c_str(), 1);
  }
  ~CommandTest() override { std::filesystem::remove_all(folder_); }

  std::string file(const std::string& text, const std::string& name = "puzzle.txt") const {
    std::ofstream(folder_ / name, std::ios::binary) << text;
    return folder_ / name;
  }

  /// Such as "tiles/samples/eight.txt".
  static std::string sample(const std::string& path) {
    return LODESTAR_SOURCE_DIR "/puzzles/" + path;
  }

  static test::Run text(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int exit = cli::run(arguments, out, err);
    return {exit, out.str(), err.str()};
  }

  static test::Run json(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--format", "json"});
    test::Run run = text(arguments);
    run.read_records();
    return run;
  }

  static test::Run solve(const std::string& path, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"solve", path});
    return json(flags);
  }

  /// With single spaces for all white space.
  static std::string unfolded(const std::string& text) {
    std::istringstream words(text);
    std::string line;
    for (std::string word; words >> word;) line += word + ' ';
    return line;
  }

  std::filesystem::path folder_;
};

}  // namespace lodestar::test
