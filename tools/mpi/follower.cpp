#include <exception>
#include <utility>

#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/parallel/thread_pool.hpp>

#include "follower.hpp"
#include "protocol.hpp"

namespace lodestar::mpi {

using cli::detail::PuzzleFile;
using cli::detail::Settings;
using cli::detail::Workload;

/// Takes the slices of a search from the leader's queue in place of its own.
class Follower::Assistant final : public detail::Dispatcher, SliceSource {
 public:
  Assistant(Follower& follower, Executor& threads, std::size_t ticket)
      : follower_(follower), threads_(threads), ticket_(ticket) {}

  void run(const std::function<void()>& work) override { threads_.run(work); }

  Tally dispatch(SliceQueue& queue, Watchdog& /*watchdog*/, const Walk& walk) override {
    key_ = cli::detail::iteration_key(queue);
    walk(*this);
    const Message sum = follower_.ask(about_the_iteration("sum"));
    return sum.is_null() ? Tally{.limit = Limit::interrupt} : decode_tally(sum);
  }

 private:
  std::optional<Slice> take() override {
    const Message slice = follower_.ask(about_the_iteration("slice"));
    return slice.is_null() ? std::nullopt : cli::detail::decode<Slice>(slice.get<std::string>());
  }

  void finish(const Slice& slice, Tally tally) override {
    Message notice = about_the_iteration("tally");
    notice["index"] = slice.index;
    notice["tally"] = encode_tally(std::move(tally));
    follower_.tell(notice);
  }

  Message about_the_iteration(const char* kind) const {
    return {{"kind", kind}, {"ticket", ticket_}, {"key", key_}};
  }

  Follower& follower_;
  Executor& threads_;
  std::size_t ticket_;
  std::string key_;
};

Follower::Follower(Wire& wire) : wire_(wire) {
  listener_ = std::thread([this] {
    wire_.listen([this](std::optional<Letter> letter) { return hear(std::move(letter)); });
  });
}

Follower::~Follower() {
  listener_.join();
  tell({{"kind", "bye"}});
}

bool Follower::hear(std::optional<Letter> letter) {
  if (cli::detail::InterruptGuard::flag() && !cancel_) {
    tell({{"kind", "interrupted"}});
    cancel_ = true;
  }
  if (!letter) return true;
  const std::lock_guard lock(mutex_);
  if (!letter->message.contains("stop")) {
    open_questions_.extract(letter->message["id"])
        .mapped()
        .set_value(std::move(letter->message["answer"]));
    return true;
  }
  cancel_ = has_stopped_ = true;
  for (auto& [id, answer] : open_questions_) answer.set_value({});
  return false;
}

Message Follower::ask(Message question) {
  std::unique_lock lock(mutex_);
  if (has_stopped_) return {};
  question["id"] = ++questions_;
  std::future<Message> answer = open_questions_[questions_].get_future();
  lock.unlock();
  tell(question);
  return answer.get();
}

void Follower::tell(const Message& notice) { wire_.send(kLeader, notice); }

absl::StatusOr<Source> Follower::load(const std::string& path) {
  const Message answer = ask({{"kind", "load"}, {"path", path}});
  if (answer.is_null()) return status_of(Limit::interrupt);
  if (answer.contains("text")) return Source(path, answer["text"]);
  return absl::InvalidArgumentError(answer["error"].get<std::string>());
}

bool Follower::has_file(const std::string& path) {
  return ask({{"kind", "has_file"}, {"path", path}}) == true;
}

void Follower::serve(const Settings& settings, const Workload& workload) {
  File file;  // Null if it could not be read here.
  for (Message errand; !cancel_ && !(errand = ask({{"kind", "job"}})).is_null();) {
    if (errand.contains("text")) {
      file = nullptr;
      absl::StatusOr<PuzzleFile> opened = open_puzzle_file(
          errand["path"], settings, std::move(errand["text"].get_ref<std::string&>()));
      if (opened.ok() && !opened->stopped_by)
        file = std::make_shared<const PuzzleFile>(*std::move(opened));
    }
    if (errand["assists"]) {
      if (file == nullptr) continue;
      Assistant assistant(*this, *settings.pool, errand["ticket"]);
      workload.work({.file = *file,
                     .index = errand["index"],
                     .interrupted = cancel_,
                     .executor = &assistant,
                     .in_batch = true,
                     .is_timed = false});
      continue;
    }
    {
      const std::lock_guard lock(mutex_);
      ++jobs_;
    }
    settings.pool->enqueue([this, errand, file, &settings, &workload] {
      tell({{"kind", "done"},
            {"ticket", errand["ticket"]},
            {"saved", file ? perform(errand, *file, settings, workload) : ""}});
      const std::lock_guard lock(mutex_);
      --jobs_;
      job_ended_.notify_all();
    });
    await_fewer_jobs_than(settings.pool->size());
  }
  await_fewer_jobs_than(1);
}

void Follower::await_fewer_jobs_than(std::size_t count) {
  std::unique_lock lock(mutex_);
  job_ended_.wait(lock, [&] { return jobs_ < count; });
}

std::string Follower::perform(const Message& errand, const PuzzleFile& file,
                              const Settings& settings, const Workload& workload) try {
  bool is_mine = true;
  cli::detail::BoundKeeper keeper(*settings.pool, {},
                                  [&](const std::string& key, const Tally& tally) {
                                    is_mine = ask({{"kind", "bound"},
                                                   {"ticket", errand["ticket"]},
                                                   {"key", key},
                                                   {"tally", encode_tally(tally)}}) == true;
                                    return is_mine;
                                  });
  std::string saved;
  const cli::detail::Product product =
      workload.work({.file = file,
                     .index = errand["index"],
                     .interrupted = cancel_,
                     .executor = workload.shares_bounds ? &keeper : settings.pool->executor(),
                     .in_batch = true,
                     .saved = &saved});
  return is_mine && !cancel_ && !product.lacked_memory ? saved : "";
} catch (const std::exception&) {
  return "";
}

}  // namespace lodestar::mpi
