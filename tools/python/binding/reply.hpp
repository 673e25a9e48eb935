// The commands, each on one instance. Nothing here touches Python.

#pragma once

#include <map>
#include <span>

#include <lodestar/engine/detail/task.hpp>
#include <lodestar/present/document.hpp>

namespace lodestar::python {

using namespace engine;
using namespace engine::detail;

struct Reply {
  present::detail::Document document;
  std::vector<Json> records;
  /// For each record, an object with its costs as exact fractions.
  std::vector<Json> exact;
  Rows messages;
  /// Why no record is valid.
  absl::Status error;
  /// By a witness's field, the state where it starts.
  std::map<std::string, std::shared_ptr<const ErasedState>> witnesses;
};

struct Command {
  const char* name;
  const char* title;  ///< Of its page.
  OptionList (*options)(Kinds);
  void (*run)(const Task&, const Arguments&, Reply&);
};

std::span<const Command> commands();

}  // namespace lodestar::python
