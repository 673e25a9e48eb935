#include <algorithm>
#include <memory>
#include <optional>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/lab/exhibit.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/registry.hpp>
#include <lodestar/cli/detail/whole_file.hpp>
#include <lodestar/solver/analysis/counterexample.hpp>

namespace lodestar::cli::detail {
namespace {

/// One run of `generate`.
class Generation {
 public:
  Generation(const Settings& settings, Console& console) : settings_(settings), console_(console) {
    for (const PuzzleKind& kind : puzzle_kinds()) {
      const auto found = std::ranges::find(kind.generators, settings.topic, &Generator::name);
      if (found == kind.generators.end()) continue;
      kind_ = &kind;
      generator_ = &*found;
    }
    if (settings.time_limit) limits_.deadline = Clock::now() + *settings.time_limit;
    settings_.size.reset();
  }

  absl::Status run(Settings settings) {
    settings.roughness = settings.roughness.value_or(generator_->roughness);
    if (absl::Status status = check_generator_flags(); !status.ok()) return status;
    if (settings.output && *settings.output != "-") {
      auto file = WholeFile::create(*settings.output);
      if (!file.ok()) return absl::InternalError(file.status().message());
      file_ = *std::move(file);
    }
    absl::StatusOr<Maker> make = generator_->prepare(settings, limits_);
    if (!make.ok()) return make.status();
    make_ = *std::move(make);
    absl::Status status = settings.counterexample ? write_counterexample() : write_instances();
    if (status.ok() && file_) status = file_->commit();
    return status;
  }

 private:
  absl::Status check_generator_flags() const {
    for (const std::string& flag : settings_.flags_given) {
      const auto takes_it = [&](const Generator& generator) {
        return std::ranges::count(generator.flags, flag) > 0;
      };
      const auto is_taken = [&](const PuzzleKind& kind) {
        return std::ranges::any_of(kind.generators, takes_it);
      };
      if (!takes_it(*generator_) && std::ranges::any_of(puzzle_kinds(), is_taken)) {
        return absl::InvalidArgumentError(absl::StrCat(generator_->name, " takes no ", flag,
                                                       ", only --seed, ",
                                                       absl::StrJoin(generator_->flags, ", ")));
      }
    }
    if (settings_.counterexample && settings_.count > 1) {
      return absl::InvalidArgumentError(
          "--counterexample finds one instance; another --seed finds another");
    }
    if (!settings_.counterexample && !settings_.leaves_method_open()) {
      return absl::InvalidArgumentError(
          "a heuristic, weight, algorithm or switch matters only with --counterexample");
    }
    return check_names(*kind_, settings_);
  }

  absl::StatusOr<Specimen> specimen(std::uint64_t number) const {
    if (Watchdog watchdog(limits_); watchdog.should_stop()) return watchdog.status();
    Random random(settings_.seed, number);
    return make_(random);
  }

  absl::Status write(absl::string_view text) {
    if (file_) return file_->append(text);
    console_.print(text);
    return absl::OkStatus();
  }

  absl::Status write_instances() {
    absl::Status status;
    for (std::uint64_t i = 0; i < settings_.count && status.ok() && !console_.must_stop(); ++i) {
      const absl::StatusOr<Specimen> next = specimen(i);
      status = next.ok() ? write(absl::StrCat(i > 0 ? "\n" : "", next->text)) : next.status();
    }
    return status;
  }

  /// Refuses a method that is proved optimal on whatever this generator makes.
  absl::Status check_that_it_can_fail() const {
    const absl::StatusOr<Specimen> first = specimen(0);
    if (!first.ok()) return first.status();
    const auto exhibit = Exhibit::open(*kind_, first->text, settings_);
    const OpenedLab lab =
        exhibit.ok() ? (*exhibit)->instance().lab(settings_, limits_) : exhibit.status();
    if (!lab.ok()) return lab.status();
    Plan plan = make_plan(settings_, limits_, {.heuristic = (*lab)->usual_heuristic()});
    if (plan.algorithm == "anytime") plan.options.weight = 1;
    absl::StatusOr<Declaration> declaration = (*lab)->declaration(plan.heuristic, limits_);
    if (!declaration.ok()) return declaration.status();
    // That this instance has equal costs, or consistent values of its own, may be chance.
    const std::vector<Expression> names = plan.heuristic.names();
    if (std::ranges::count(names, "given", &Expression::name) > 0) declaration->consistent = false;
    const bool draws_costs = settings_.roughness.value_or(generator_->roughness) > 0;
    Answer answer = blank_answer(plan);
    answer.proof = prove(*declaration, plan.options, (*lab)->has_unit_costs() && !draws_costs);
    if (answer.proof.guarantee != Guarantee::optimal) return absl::OkStatus();
    return absl::InvalidArgumentError(absl::StrCat(
        "no counterexample exists: ", method_text(answer), " is always optimal here, because ",
        reason_text(answer, 1), "; try --weight 2, or a heuristic that overestimates"));
  }

  /// If so, `verdict_` says by how much. An instance that takes too long to judge is passed over.
  absl::StatusOr<bool> is_missed(const Specimen& candidate) {
    constexpr std::uint64_t kMostNodes = 1'000'000;
    if (Watchdog watchdog(limits_); watchdog.should_stop()) return watchdog.status();
    const auto exhibit = Exhibit::open(*kind_, candidate.text, settings_);
    if (!exhibit.ok()) return false;
    Instance& instance = (*exhibit)->instance();
    Limits limits = limits_;
    limits.nodes = settings_.node_limit.value_or(kMostNodes);
    const absl::StatusOr<Answer> run = instance.solve(settings_, limits, nullptr);
    if (!run.ok()) return run.status();
    if (run->outcome != Outcome::solved || run->proof.guarantee == Guarantee::optimal) return false;

    Settings proving = settings_.with_method_open();
    proving.optimal = true;
    const absl::StatusOr<Answer> best = instance.solve(proving, limits, nullptr);
    if (!best.ok()) return best.status();
    if (best->outcome != Outcome::solved || best->cost >= run->cost) return false;
    verdict_ = absl::StrCat(
        method_text(*run), " finds a path of cost ", cost_text(run->cost, instance.cost_scale()),
        " here, but the optimum is ", cost_text(best->cost, instance.cost_scale()));
    return true;
  }

  absl::Status write_counterexample() {
    if (absl::Status status = check_that_it_can_fail(); !status.ok()) return status;
    const std::uint64_t attempts = settings_.attempts.value_or(2000);
    const absl::StatusOr<std::optional<Specimen>> found = find_counterexample(
        attempts, [&](std::size_t number) { return specimen(number); },
        [](const Specimen& faulty) { return faulty.smaller(); },
        [&](const Specimen& candidate) { return is_missed(candidate); });
    if (!found.ok()) return found.status();
    if (!*found) {
      return absl::AbortedError(absl::StrCat("found no counterexample among ",
                                             counted(attempts, "instance"),
                                             ", which does not prove that there is none; try more "
                                             "--attempts, larger instances or a greater --weight"));
    }
    absl::Status status = write((*found)->text);
    console_.say(verdict_);
    console_.say("`lodestar explain` on this instance, with the same method, shows why");
    return status;
  }

  Settings settings_;  // For reading and solving what has been generated.
  Console& console_;
  const PuzzleKind* kind_ = nullptr;
  const Generator* generator_ = nullptr;
  ProgressLine line_{console_};
  ProgressLine::Reporter progress_{line_};
  Limits limits_{.memory_bytes = settings_.memory_limit,
                 .cancel = &InterruptGuard::flag(),
                 .progress = progress_.listener()};
  Maker make_;
  std::unique_ptr<WholeFile> file_;
  std::string verdict_;
};

}  // namespace

void generate_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;
  const absl::Status status =
      within_memory([&] { return Generation(settings, console).run(settings); });
  if (InterruptGuard::flag()) console.note(Exit::interrupted);
  if (status.ok()) return;
  console.complain(limit_of(status)                  ? Exit::limit
                   : absl::IsInvalidArgument(status) ? Exit::bad_input
                                                     : Exit::failure,
                   absl::StrCat("lodestar: ", status.message()));
}

}  // namespace lodestar::cli::detail
