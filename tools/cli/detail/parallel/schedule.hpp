#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/parallel/bounds.hpp>
#include <lodestar/cli/detail/parallel/cluster.hpp>

namespace lodestar::cli::detail {

/// Has a batch's jobs done by this process's threads or by other ranks, in any order, and delivers
/// their products in input order on the main thread. A lone job is done on that thread too.
class Schedule {
 public:
  Schedule(const Settings& settings, Console& console, const Workload& workload);
  ~Schedule();

  // For the main thread. Jobs begin at `drain`, or once there are thousands.
  void add(std::shared_ptr<const PuzzleFile> file, std::size_t index, bool in_batch);
  void add_message(Exit exit, std::string message);
  /// Returns when all has been delivered. An interrupt drops the jobs that have not begun.
  void drain() { deliver_down_to(0); }
  bool is_empty() const { return turns_.empty(); }
  bool has_begun() const { return is_open_; }

  // For the leader, on any thread.
  std::optional<Errand> lend();
  /// With what the job kept. If that is nothing, it is done here.
  void hand_back(std::size_t ticket, std::string saved);
  void note_bound(std::size_t ticket, const std::string& key, const Tally& tally);
  bool is_idle();
  bool has_jobs_to_lend();
  Inputs& inputs() const { return *settings_.inputs; }

 private:
  struct Turn {
    /// A `due` turn has only what is quick left to do, which the main thread does.
    enum class Phase { waiting, running, lent, due, ended };

    Phase phase = Phase::waiting;
    Errand errand;  // A message has no file.
    std::size_t ordinal = 0;
    bool in_batch = false;
    bool has_begun = false;   // Here or on another rank.
    bool wants_room = false;  // It ran out of memory beside others.
    std::string known;
    Bounds bounds;
    Product product;
    std::exception_ptr error;
  };
  using Lock = std::unique_lock<std::mutex>;

  void push(Turn turn);
  void deliver_down_to(std::size_t count);
  void await(const Turn& turn, Lock& lock);
  void stop();
  Turn* lent_turn(std::size_t ticket);

  void labour();
  Turn* take_for_a_thread();
  void perform(Turn& turn, const std::atomic<bool>& cancel);
  void keep_record(const Turn& turn, const std::string& saved) const;

  const Settings& settings_;
  Console& console_;
  const Workload& workload_;
  const bool is_parallel_;
  ProgressLine progress_{console_};
  std::size_t jobs_ = 0;
  std::atomic<bool> cancel_ = false;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Turn> turns_;  // Those not yet delivered.
  std::size_t first_ticket_ = 0;
  std::deque<Turn*> waiting_;
  std::deque<Turn*> waiting_here_;  // Not to be lent. They go first.
  bool is_open_ = false;            // To threads and ranks.
  std::size_t hired_ = 0;
  std::size_t running_ = 0;
  std::size_t starts_ = 0;
  bool is_reserved_ = false;  // For a turn that wants room.
};

}  // namespace lodestar::cli::detail
