#include <algorithm>
#include <new>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/parallel/journal.hpp>
#include <lodestar/cli/detail/parallel/schedule.hpp>
#include <lodestar/cli/detail/parallel/thread_pool.hpp>
#include <lodestar/cli/detail/system_memory.hpp>

namespace lodestar::cli::detail {

Schedule::Schedule(const Settings& settings, Console& console, const Workload& workload)
    : settings_(settings),
      console_(console),
      workload_(workload),
      is_parallel_(!workload.is_serial &&
                   (settings.pool->size() > 1 || settings.leader != nullptr)) {
  if (settings.leader != nullptr) settings.leader->lend_from(this);
}

Schedule::~Schedule() {
  if (settings_.leader != nullptr) settings_.leader->lend_from(nullptr);
  Lock lock(mutex_);
  stop();
  changed_.wait(lock, [this] { return hired_ == 0; });
}

void Schedule::add(std::shared_ptr<const PuzzleFile> file, std::size_t index, bool in_batch) {
  Turn turn{.errand = {0, std::move(file), index}, .ordinal = jobs_++, .in_batch = in_batch};
  if (settings_.journal != nullptr) {
    Journal::Entry entry = settings_.journal->recall(*turn.errand.file, index);
    turn.known = std::move(entry.record);
    turn.bounds = std::move(entry.bounds);
    if (!turn.known.empty()) turn.phase = Turn::Phase::due;
  }
  push(std::move(turn));
}

void Schedule::add_message(Exit exit, std::string message) {
  if (is_empty()) return console_.complain(exit, message);
  push({.phase = Turn::Phase::ended,
        .product = {[this, exit, text = std::move(message)] { console_.complain(exit, text); }}});
}

void Schedule::push(Turn turn) {
  constexpr std::size_t kMostAhead = 8192;  // Their results wait in memory.
  {
    const Lock lock(mutex_);
    turn.errand.ticket = first_ticket_ + turns_.size();
    Turn& placed = turns_.emplace_back(std::move(turn));
    const bool stays = placed.ordinal < workload_.illustrated || !placed.bounds.empty() ||
                       (placed.errand.file && placed.errand.file->stopped_by);
    if (placed.phase == Turn::Phase::waiting) (stays ? waiting_here_ : waiting_).push_back(&placed);
  }
  const std::size_t room = is_parallel_ ? kMostAhead : 0;
  if (turns_.size() > room) deliver_down_to(room);
}

void Schedule::deliver_down_to(std::size_t count) {
  Lock lock(mutex_);
  is_open_ |= is_parallel_ && waiting_.size() + waiting_here_.size() > 1;
  while (turns_.size() > count) {
    Turn& turn = turns_.front();
    if (const PuzzleFile* file = turn.errand.file.get()) {
      progress_.begin(turn.errand.ticket,
                      turn.in_batch
                          ? absl::StrCat("#", turn.errand.index + 1, " of ", file->listings.size(),
                                         " in ", file->source->name())
                          : "");
    }
    await(turn, lock);
    if (turn.phase == Turn::Phase::waiting) (waiting_.empty() ? waiting_here_ : waiting_).clear();
    lock.unlock();
    if (!console_.must_stop()) {
      if (turn.phase != Turn::Phase::ended) perform(turn, InterruptGuard::flag());
      if (turn.error) std::rethrow_exception(turn.error);
      if (turn.product.deliver) turn.product.deliver();
    }
    lock.lock();
    turns_.pop_front();
    ++first_ticket_;
  }
  if (turns_.empty()) is_open_ = false;
}

/// Returns once the rest of the turn is for the main thread to do.
void Schedule::await(const Turn& turn, Lock& lock) {
  constexpr auto kLookInterval = std::chrono::milliseconds(10);  // A signal cannot notify.
  for (;; changed_.wait_for(lock, kLookInterval)) {
    if (InterruptGuard::flag() || console_.must_stop()) stop();
    if (!is_open_) return;
    const std::size_t wanted = std::min<std::size_t>(
        settings_.pool->size(), running_ + waiting_.size() + waiting_here_.size());
    for (; hired_ < wanted; ++hired_) settings_.pool->enqueue([this] { labour(); });
    if (turn.phase == Turn::Phase::due || turn.phase == Turn::Phase::ended) return;
  }
}

// A job that had begun is due its record of the interrupt.
void Schedule::stop() {
  if (cancel_.exchange(true)) return;
  waiting_.clear();
  waiting_here_.clear();
  for (Turn& turn : turns_) {
    if (turn.phase == Turn::Phase::waiting || turn.phase == Turn::Phase::lent)
      turn.phase = turn.has_begun ? Turn::Phase::due : Turn::Phase::ended;
  }
}

// A thread with no job to take goes back to the pool, where it can help with another's search.
void Schedule::labour() {
  Lock lock(mutex_);
  while (Turn* turn = take_for_a_thread()) {
    const bool found_company = running_++ > 0;
    const std::size_t start = ++starts_;
    lock.unlock();
    if (turn->wants_room) release_freed_memory();
    perform(*turn, cancel_);
    lock.lock();
    --running_;
    is_reserved_ = false;
    turn->phase = Turn::Phase::ended;
    if (turn->product.lacked_memory && (found_company || starts_ != start)) {
      turn->product = {};
      turn->error = nullptr;
      turn->wants_room = true;
      turn->phase = cancel_ ? Turn::Phase::due : Turn::Phase::waiting;
      if (!cancel_) waiting_here_.push_front(turn);
    }
    // While there are more jobs, waking the main thread for each would only take a core from them.
    if (waiting_.empty()) changed_.notify_all();
  }
  if (--hired_ == 0) changed_.notify_all();
}

Schedule::Turn* Schedule::take_for_a_thread() {
  std::deque<Turn*>& queue = waiting_here_.empty() ? waiting_ : waiting_here_;
  if (!is_open_ || is_reserved_ || queue.empty() || (queue.front()->wants_room && running_ > 0))
    return nullptr;
  Turn* turn = queue.front();
  queue.pop_front();
  turn->phase = Turn::Phase::running;
  turn->has_begun = true;
  is_reserved_ = turn->wants_room;
  return turn;
}

void Schedule::perform(Turn& turn, const std::atomic<bool>& cancel) {
  const auto& [ticket, file, index] = turn.errand;
  Journal* journal = settings_.journal;
  std::string saved;
  try {
    BoundKeeper keeper(*settings_.pool, turn.bounds,
                       [&](const std::string& key, const Tally& tally) {
                         if (journal != nullptr)
                           journal->add_bound(*turn.errand.file, turn.errand.index, key, tally);
                         return true;
                       });
    Executor* executor = settings_.pool->executor();
    if (workload_.shares_bounds && (journal != nullptr || settings_.leader != nullptr))
      executor = &keeper;
    const std::unique_ptr<Dispatcher> shared = executor == &keeper && settings_.leader != nullptr
                                                   ? settings_.leader->share(turn.errand, keeper)
                                                   : nullptr;
    ProgressLine::Reporter reporter(progress_, ticket);
    turn.product = workload_.work({*file, index, cancel, shared ? shared.get() : executor,
                                   &reporter, turn.ordinal, turn.in_batch, true, turn.known,
                                   journal != nullptr && turn.known.empty() ? &saved : nullptr});
  } catch (const std::bad_alloc&) {
    turn.product.lacked_memory = true;
    turn.error = std::current_exception();
  } catch (...) {
    turn.error = std::current_exception();
  }
  // Whether memory suffices depends on the threads and ranks, which a resumed run may change.
  if (!cancel && !turn.product.lacked_memory) keep_record(turn, saved);
}

void Schedule::keep_record(const Turn& turn, const std::string& saved) const {
  if (settings_.journal != nullptr && !saved.empty())
    settings_.journal->add_record(*turn.errand.file, turn.errand.index, saved);
}

std::optional<Errand> Schedule::lend() {
  const Lock lock(mutex_);
  if (!is_open_ || waiting_.empty()) return std::nullopt;
  Turn& turn = *waiting_.front();
  waiting_.pop_front();
  turn.phase = Turn::Phase::lent;
  turn.has_begun = true;
  return turn.errand;
}

Schedule::Turn* Schedule::lent_turn(std::size_t ticket) {
  return cancel_ ? nullptr : &turns_.at(ticket - first_ticket_);
}

void Schedule::hand_back(std::size_t ticket, std::string saved) {
  const Lock lock(mutex_);
  Turn* turn = lent_turn(ticket);
  if (turn == nullptr) return;
  keep_record(*turn, saved);
  turn->known = std::move(saved);
  turn->phase = turn->known.empty() ? Turn::Phase::waiting : Turn::Phase::due;
  if (turn->known.empty()) waiting_here_.push_back(turn);
  changed_.notify_all();
}

void Schedule::note_bound(std::size_t ticket, const std::string& key, const Tally& tally) {
  const Lock lock(mutex_);
  Turn* turn = lent_turn(ticket);
  if (turn == nullptr) return;
  turn->bounds.emplace(key, tally);
  if (settings_.journal != nullptr)
    settings_.journal->add_bound(*turn->errand.file, turn->errand.index, key, tally);
}

bool Schedule::has_jobs_to_lend() {
  const Lock lock(mutex_);
  return !waiting_.empty();
}

bool Schedule::is_idle() {
  const Lock lock(mutex_);
  return running_ + waiting_.size() + waiting_here_.size() == 0;
}

}  // namespace lodestar::cli::detail
