#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include <lodestar/cli/detail/parallel/cluster.hpp>

#include "wire.hpp"

namespace lodestar::mpi {

/// Gets its jobs, and the files that they need, from the leader.
class Follower final : public cli::detail::Follower, public cli::detail::Inputs {
 public:
  explicit Follower(Wire& wire);
  /// Waits until the leader stops.
  ~Follower() override;

  void serve(const cli::detail::Settings& settings, const cli::detail::Workload& workload) override;

  absl::StatusOr<Source> load(const std::string& path) override;
  bool has_file(const std::string& path) override;

 private:
  class Assistant;
  using File = std::shared_ptr<const cli::detail::PuzzleFile>;

  bool hear(std::optional<Letter> letter);
  /// Waits for the answer, which is null once the leader has stopped.
  Message ask(Message question);
  void tell(const Message& notice);

  void await_fewer_jobs_than(std::size_t count);
  /// Returns what the job kept, or nothing to leave it to the leader.
  std::string perform(const Message& errand, const cli::detail::PuzzleFile& file,
                      const cli::detail::Settings& settings, const cli::detail::Workload& workload);

  Wire& wire_;
  std::atomic<bool> cancel_ = false;
  std::mutex mutex_;
  std::condition_variable job_ended_;
  std::size_t jobs_ = 0;
  std::size_t questions_ = 0;
  std::map<std::size_t, std::promise<Message>> open_questions_;
  bool has_stopped_ = false;
  std::thread listener_;
};

}  // namespace lodestar::mpi
