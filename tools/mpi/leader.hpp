#pragma once

#include <condition_variable>
#include <cstddef>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <lodestar/cli/detail/parallel/cluster.hpp>

#include "wire.hpp"

namespace lodestar::mpi {

/// Answers the followers on a thread of its own, so that rank 0 searches too.
class Leader final : public cli::detail::Leader {
 public:
  explicit Leader(Wire& wire);
  /// Stops the followers, and waits until they have.
  ~Leader() override;

  void lend_from(cli::detail::Schedule* schedule) override;
  std::unique_ptr<detail::Dispatcher> share(const cli::detail::Errand& errand,
                                            detail::Dispatcher& own) override;

 private:
  class SharedSearch;

  struct Rank {
    std::size_t jobs = 0;
    std::weak_ptr<const cli::detail::PuzzleFile> file;  // The last that it was sent.
  };

  bool hear(std::optional<Letter> letter);
  void take_notice(const Letter& letter);
  /// Empty if the question has to wait.
  std::optional<Message> answer(const Letter& letter);
  std::optional<Message> find_work(int rank);
  Message describe(const cli::detail::Errand& errand, int rank, bool assists);
  bool has_idle_hands() const;

  Wire& wire_;
  std::mutex mutex_;
  std::condition_variable tally_came_;
  cli::detail::Schedule* schedule_ = nullptr;
  std::map<std::size_t, SharedSearch*> searches_;  // By ticket.
  std::vector<Rank> ranks_;
  std::list<Letter> unanswered_;
  int followers_;
  bool has_stopped_ = false;
  std::thread listener_;
};

}  // namespace lodestar::mpi
