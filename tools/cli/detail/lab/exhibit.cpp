#include <utility>

#include <lodestar/cli/detail/lab/exhibit.hpp>

namespace lodestar::cli::detail {

absl::StatusOr<std::unique_ptr<Exhibit>> Exhibit::open(const PuzzleKind& kind, std::string text,
                                                       Settings settings) {
  std::unique_ptr<Exhibit> exhibit(new Exhibit(std::move(text), std::move(settings)));
  absl::StatusOr<std::vector<Listing>> listings = kind.read(exhibit->source_, exhibit->settings_);
  if (!listings.ok()) return listings.status();
  exhibit->listings_ = *std::move(listings);
  Opened opened = exhibit->listings_.at(0).open();
  if (!opened.ok()) return opened.status();
  exhibit->instance_ = *std::move(opened);
  return exhibit;
}

}  // namespace lodestar::cli::detail
