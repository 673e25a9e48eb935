#include <algorithm>
#include <csignal>
#include <set>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include <lodestar/cli/detail/parallel/schedule.hpp>

#include "leader.hpp"
#include "protocol.hpp"

namespace lodestar::mpi {

using cli::detail::Errand;

/// A search on rank 0, as the followers see it. The leader's mutex guards it.
class Leader::SharedSearch final : public detail::Dispatcher {
 public:
  SharedSearch(Leader& leader, Errand job, Dispatcher& own)
      : errand(std::move(job)), leader_(leader), own_(own) {
    const std::lock_guard lock(leader_.mutex_);
    leader_.searches_[errand.ticket] = this;
  }
  ~SharedSearch() override {
    const std::lock_guard lock(leader_.mutex_);
    leader_.searches_.erase(errand.ticket);
  }

  void run(const std::function<void()>& work) override { own_.run(work); }

  Tally dispatch(SliceQueue& queue, Watchdog& watchdog, const Walk& walk) override {
    Tally sum = own_.dispatch(queue, watchdog, [&](SliceSource& source) {
      std::unique_lock lock(leader_.mutex_, std::defer_lock);
      const absl::Cleanup close = [&] {
        if (!lock) lock.lock();
        queue_ = nullptr;
        lent_.clear();
      };
      open(queue);
      walk(source);
      lock.lock();
      await_lent_slices(watchdog, lock);
    });
    const std::lock_guard lock(leader_.mutex_);
    sums_[cli::detail::iteration_key(queue)] = encode_tally(sum);
    return sum;
  }

  /// Only once for each rank, and only if the iteration in hand would outlast its setting up.
  bool invites(int rank) {
    constexpr std::size_t kFewestSlices = 16;
    return queue_ != nullptr && queue_->size() >= kFewestSlices && invited_.insert(rank).second;
  }

  std::optional<Message> slice(const std::string& key) {
    if (sums_.contains(key)) return Message();
    if (!is_in(key)) return std::nullopt;
    const std::optional<Slice> slice = queue_->take();
    if (!slice) return Message();
    lent_.insert(slice->index);
    return cli::detail::encode(*slice);
  }

  void finish(const std::string& key, std::size_t index, Tally tally) {
    if (is_in(key) && lent_.erase(index) > 0) queue_->finish({.index = index}, std::move(tally));
  }

  std::optional<Message> sum(const std::string& key) const {
    return sums_.contains(key) ? std::optional<Message>(sums_.at(key)) : std::nullopt;
  }

  const Errand errand;

 private:
  void open(SliceQueue& queue) {
    const std::lock_guard lock(leader_.mutex_);
    key_ = cli::detail::iteration_key(queue);
    queue_ = &queue;
  }
  bool is_in(const std::string& key) const { return queue_ != nullptr && key == key_; }

  void await_lent_slices(Watchdog& watchdog, std::unique_lock<std::mutex>& lock) {
    while (!lent_.empty() && queue_->is_wanted(*lent_.begin())) {
      if (watchdog.should_stop()) {
        finish(key_, *lent_.begin(), {.limit = watchdog.reached()});
      } else {
        leader_.tally_came_.wait_for(lock, std::chrono::microseconds(500));
      }
    }
  }

  Leader& leader_;
  Dispatcher& own_;
  std::set<int> invited_;
  std::map<std::string, std::string> sums_;  // By key.

  // The iteration in hand.
  SliceQueue* queue_ = nullptr;
  std::string key_;
  std::set<std::size_t> lent_;
};

Leader::Leader(Wire& wire) : wire_(wire), ranks_(wire.size()), followers_(wire.size() - 1) {
  listener_ = std::thread([this] {
    wire_.listen([this](std::optional<Letter> letter) { return hear(std::move(letter)); });
  });
}

Leader::~Leader() {
  {
    const std::lock_guard lock(mutex_);
    has_stopped_ = true;
    for (int rank = 1; rank < wire_.size(); ++rank) wire_.send(rank, {{"stop", true}});
  }
  listener_.join();
}

void Leader::lend_from(cli::detail::Schedule* schedule) {
  const std::lock_guard lock(mutex_);
  schedule_ = schedule;
}

std::unique_ptr<detail::Dispatcher> Leader::share(const Errand& errand, detail::Dispatcher& own) {
  return std::make_unique<SharedSearch>(*this, errand, own);
}

bool Leader::hear(std::optional<Letter> letter) {
  const std::lock_guard lock(mutex_);
  const auto is_answered = [this](const Letter& question) {
    std::optional<Message> reply = has_stopped_ ? std::nullopt : answer(question);
    if (!reply) return false;
    wire_.send(question.rank, {{"id", question.message["id"]}, {"answer", *std::move(reply)}});
    return true;
  };
  if (!letter) {
    unanswered_.remove_if(is_answered);
  } else if (!letter->message.contains("id")) {
    take_notice(*letter);
  } else if (!is_answered(*letter)) {
    unanswered_.push_back(*std::move(letter));
  }
  return followers_ > 0;
}

void Leader::take_notice(const Letter& letter) {
  const Message& notice = letter.message;
  const std::string kind = notice["kind"];
  if (kind == "bye") {
    --followers_;
  } else if (kind == "interrupted") {
    if (schedule_ != nullptr) std::raise(SIGTERM);
  } else if (kind == "done") {
    --ranks_[letter.rank].jobs;
    if (schedule_ != nullptr) schedule_->hand_back(notice["ticket"], notice["saved"]);
  } else if (const auto search = searches_.find(notice["ticket"]); search != searches_.end()) {
    search->second->finish(notice["key"], notice["index"], decode_tally(notice["tally"]));
    tally_came_.notify_all();
  }
}

std::optional<Message> Leader::answer(const Letter& letter) {
  if (schedule_ == nullptr) return std::nullopt;
  const Message& question = letter.message;
  const std::string kind = question["kind"];
  if (kind == "job") return find_work(letter.rank);
  if (kind == "has_file") return schedule_->inputs().has_file(question["path"]);
  if (kind == "load") {
    const absl::StatusOr<Source> source = schedule_->inputs().load(question["path"]);
    return source.ok() ? Message{{"text", std::string(source->text())}}
                       : Message{{"error", std::string(source.status().message())}};
  }
  if (kind == "bound") {
    schedule_->note_bound(question["ticket"], question["key"], decode_tally(question["tally"]));
    return !has_idle_hands();
  }
  const auto search = searches_.find(question["ticket"]);
  if (search == searches_.end()) return Message();
  return kind == "slice" ? search->second->slice(question["key"])
                         : search->second->sum(question["key"]);
}

std::optional<Message> Leader::find_work(int rank) {
  if (const std::optional<Errand> errand = schedule_->lend()) {
    ++ranks_[rank].jobs;
    return describe(*errand, rank, false);
  }
  for (const auto& [ticket, search] : searches_) {
    if (ranks_[rank].jobs == 0 && search->invites(rank))
      return describe(search->errand, rank, true);
  }
  return std::nullopt;
}

Message Leader::describe(const Errand& errand, int rank, bool assists) {
  const Source& source = *errand.file->source;
  Message message = {{"ticket", errand.ticket},
                     {"path", source.name()},
                     {"index", errand.index},
                     {"assists", assists}};
  if (std::exchange(ranks_[rank].file, errand.file).lock() != errand.file)
    message["text"] = std::string(source.text());
  return message;
}

bool Leader::has_idle_hands() const {
  return schedule_->is_idle() || (!schedule_->has_jobs_to_lend() &&
                                  std::any_of(ranks_.begin() + 1, ranks_.end(),
                                              [](const Rank& rank) { return rank.jobs == 0; }));
}

}  // namespace lodestar::mpi
