#pragma once

#include <functional>
#include <thread>
#include <vector>

#include <lodestar/solver/executor.hpp>

namespace lodestar::test {

/// Starts its threads anew for each piece of work.
class Threads final : public Executor {
 public:
  explicit Threads(int count) : count_(count) {}

  void run(const std::function<void()>& work) override {
    ++runs;
    std::vector<std::jthread> helpers;
    for (int i = 1; i < count_; ++i) helpers.emplace_back(work);
    work();
  }

  int runs = 0;

 private:
  int count_;
};

}  // namespace lodestar::test
