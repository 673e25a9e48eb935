// lodestar-mpi: the same command, on every rank of an MPI job.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <thread>

#include <lodestar/cli/cli.hpp>
#include <lodestar/cli/detail/command_line.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/parallel/thread_pool.hpp>
#include <lodestar/cli/detail/run_command.hpp>

#include "follower.hpp"
#include "leader.hpp"
#include "protocol.hpp"

namespace lodestar::mpi {
namespace {

namespace command = cli::detail;
using command::Settings;

/// `auto` goes by the memory limit, so all ranks must have the same.
void divide_the_host(const Wire& wire, Settings& settings) {
  const unsigned ranks = wire.ranks_on_this_host();
  settings.shares_host = ranks > 1;
  settings.memory_limit = Wire::least(settings.memory_limit);
  if (!settings.threads)
    settings.threads = std::clamp<unsigned>(std::thread::hardware_concurrency() / ranks, 1,
                                            command::ThreadPool::cores());
}

int lead(Wire& wire, command::Invocation invocation) {
  command::Console console(std::cout, std::cerr);
  Leader leader(wire);
  invocation.settings.leader = &leader;
  run_command(invocation.command, std::move(invocation.settings), console);
  return console.exit_code();
}

/// Only the leader writes results and pictures, and only it can tell the job's exit code.
void follow(Wire& wire, command::Invocation invocation) {
  const command::InterruptGuard
      guard;  // It leaves when the leader does, which has records to print.
  Follower follower(wire);
  constexpr std::array kShared = {command::solve_command, command::compare_command,
                                  command::sweep_command, command::pdb_build_command};
  if (std::ranges::count(kShared, invocation.command) == 0) return;
  Settings& settings = invocation.settings;
  settings.follower = &follower;
  settings.inputs = &follower;
  settings.format = command::Format::json;
  settings.show = settings.steps = settings.animate = false;
  settings.output = settings.html = settings.trace = settings.dot = settings.journal_path =
      std::nullopt;
  std::ostringstream unread;
  command::Console console(unread, std::cerr);
  run_command(invocation.command, std::move(settings), console);
  if (console.exit_code() == 1) Wire::abort(1);
}

int run_rank(int argc, char** argv) {
  Wire wire(argc, argv);
  command::set_program_signals();
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  absl::StatusOr<command::Invocation> invocation = command::parse_command_line(arguments);
  if (!invocation.ok() || invocation->command == nullptr || wire.size() == 1)
    return wire.rank() == kLeader ? cli::run(arguments, std::cout, std::cerr) : 0;
  divide_the_host(wire, invocation->settings);
  if (wire.rank() == kLeader) return lead(wire, *std::move(invocation));
  follow(wire, *std::move(invocation));
  return 0;
}

}  // namespace
}  // namespace lodestar::mpi

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::_Exit(lodestar::mpi::run_rank(argc, argv));
}
