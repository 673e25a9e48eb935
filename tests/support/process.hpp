#pragma once

#include <chrono>
#include <csignal>
#include <filesystem>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/command.hpp"

namespace lodestar::test {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// A program that prints JSON records, run in a folder.
class Process {
 public:
  Process(Words words, const std::filesystem::path& folder,
          const std::string& input = "/dev/null") {
    static int count = 0;
    out_ = folder / (".out" + std::to_string(++count));
    err_ = folder / (".err" + std::to_string(count));
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    id_ = fork();
    if (id_ != 0) return;
    dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
    dup2(creat(out_.c_str(), 0600), STDOUT_FILENO);
    dup2(creat(err_.c_str(), 0600), STDERR_FILENO);
    if (chdir(folder.c_str()) == 0) execvp(arguments[0], arguments.data());
    _exit(127);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() {
    if (id_ > 0 && kill(id_, SIGTERM) == 0) waitpid(id_, nullptr, 0);
  }

  void send(int signal) const { kill(id_, signal); }

  /// The exit code of one that a signal ended is minus that signal, and it has no records.
  Run finish() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    Run run{WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), contents(out_),
            contents(err_)};
    if (run.exit >= 0) run.read_records();
    return run;
  }

 private:
  pid_t id_ = 0;
  std::filesystem::path out_;
  std::filesystem::path err_;
};

/// The patience only keeps a failure from hanging.
inline bool eventually(const std::function<bool()>& holds) {
  const auto enough = std::chrono::steady_clock::now() + std::chrono::minutes(4);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > enough) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

}  // namespace lodestar::test
