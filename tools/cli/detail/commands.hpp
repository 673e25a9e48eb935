#pragma once

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/settings.hpp>

namespace lodestar::cli::detail {

using Command = void (*)(const Settings& settings, Console& console);

void solve_command(const Settings& settings, Console& console);
void compare_command(const Settings& settings, Console& console);
void sweep_command(const Settings& settings, Console& console);
void audit_command(const Settings& settings, Console& console);
void explain_command(const Settings& settings, Console& console);
void grade_command(const Settings& settings, Console& console);
void generate_command(const Settings& settings, Console& console);
void lesson_command(const Settings& settings, Console& console);
void verify_command(const Settings& settings, Console& console);
void pdb_build_command(const Settings& settings, Console& console);
void pdb_list_command(const Settings& settings, Console& console);
void pdb_clear_command(const Settings& settings, Console& console);
void list_command(const Settings& settings, Console& console);
void completion_command(const Settings& settings, Console& console);
void manpage_command(const Settings& settings, Console& console);

}  // namespace lodestar::cli::detail
