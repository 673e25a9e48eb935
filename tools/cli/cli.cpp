#include <algorithm>
#include <exception>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/cli.hpp>
#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/parallel/thread_pool.hpp>
#include <lodestar/cli/detail/system_memory.hpp>
#include <lodestar/cli/detail/tables/table_cache.hpp>

namespace lodestar::cli {

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  detail::Console console(out, err);
  try {
    absl::StatusOr<detail::Invocation> invocation = detail::parse_command_line(arguments);
    if (!invocation.ok()) {
      const std::string message = absl::StrCat("lodestar: ", invocation.status().message());
      for (const absl::string_view line : absl::StrSplit(message, '\n'))
        console.complain(detail::Exit::bad_input, line);
    } else if (invocation->command == nullptr) {
      console.print(invocation->help);
    } else {
      // Past what the machine or container has, the kernel would end the run with no record.
      std::size_t& memory = invocation->settings.memory_limit;
      memory = std::min(memory, detail::available_memory() / 8 * 7);
      detail::ThreadPool pool(invocation->settings.threads);
      detail::TableCache cache(console);
      if (pool.size() > 1) invocation->settings.executor = &pool;
      invocation->settings.cache = &cache;
      invocation->command(invocation->settings, console);
    }
  } catch (const std::exception& error) {
    console.complain(detail::Exit::failure,
                     absl::StrCat("lodestar: internal error: ", error.what()));
  }
  return console.exit_code();
}

}  // namespace lodestar::cli
