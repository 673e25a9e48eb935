#include <lodestar/cli/detail/program.hpp>
#include <lodestar/cli/detail/report.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/present/record_text.hpp>

namespace lodestar::cli::detail {

void list_command(const Context& context) {
  Report report("List", context);
  if (context.console.must_stop()) return;
  report.print(catalogue_text(context.program.kinds));
  for (const ListedName& entry : catalogue_of(context.program.kinds))
    report.write(fields_of(entry));
  report.finish();
}

}  // namespace lodestar::cli::detail
