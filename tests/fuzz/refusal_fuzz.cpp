#include <lodestar/puzzles/detail/foreign.hpp>
#include <lodestar/puzzles/detail/symbols.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  const bool has_nul = source.text().substr(0, kBytesToRecognise).find('\0') != std::string::npos;
  require(detail::foreign_binary(source) || !has_nul, "binary data is named");
  detail::foreign_text(source);
  detail::foreign_markup(source);
  const absl::StatusOr<detail::Symbols> symbols = detail::parse_symbols(source.text());
  if (!symbols.ok()) return;
  for (const auto& [symbol, role] : symbols->roles)
    require(symbols->role_of(symbol) == role, "a symbol has its role");
}
