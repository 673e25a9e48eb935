#include <absl/strings/match.h>

#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/kinds/own/own.hpp>

#include "instances.hpp"

namespace lodestar::python {
namespace {

std::string string_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

/// Why none of its instances is valid, if so. A start or a goal can still come with a later call.
absl::Status fault_of(const PuzzleFile& file, const Limits& controls) {
  absl::Status first;
  for (const std::size_t index : file.selected) {
    const Task task{file, index, file.reading->budget, controls};
    const absl::Status status = task.open(task.limits()).status();
    if (status.ok() || absl::StrContains(status.message(), "give one with --")) return {};
    first.Update(locate(task.identity(), status));
  }
  return first;
}

/// Without a source, it is the file of that name.
nb::list read(const std::string& name, const Source* source, nb::handle options) {
  Guest guest;
  const Arguments arguments = arguments_of("load", options);
  const auto reading = std::make_shared<Reading>(
      Reading{puzzle_kinds(), arguments, Guest::budget(arguments), Guest::host()});
  absl::StatusOr<SharedFile> file;
  guest.run(false, [&] {
    reading->host.cancel = guest.controls().cancel;
    file = source != nullptr ? read_source(reading, *source) : read_file(reading, name);
    reading->host.cancel = nullptr;
    if (!file.ok()) return;
    // Reading is no part of a later call's time.
    std::const_pointer_cast<PuzzleFile>(*file)->set_up_time = {};
    if (absl::Status fault = fault_of(**file, guest.controls()); !fault.ok()) file = fault;
  });
  nb::list instances;
  const SharedFile shared = value_of(std::move(file));
  for (const std::size_t index : shared->selected)
    instances.append(BoundInstance{nullptr, shared, index});
  return instances;
}

BoundInstance own_instance(nb::handle rules) {
  const Guest guest;
  const auto own = std::make_shared<BoundInstance::Own>();
  own->problem = std::make_shared<const PythonProblem>(rules);
  own->puzzle = puzzle_of(own->problem);
  own->kind = own_kind(own->puzzle);
  const auto open = [&kind = own->kind](const Source& /*source*/, const Reading& reading) {
    return kind.open_start(reading);
  };
  return {own, file_of(own->kind, rules.attr("name"), {}, {}, open)};
}

/// The JSON that `write` makes of a built-in puzzle's space.
nb::object json_of(const BoundInstance& instance, absl::FunctionRef<Json(const Subject&)> write) {
  Guest guest;
  Json json;
  Record record;
  guest.run(false, [&] {
    record = with_subject({*instance.file, instance.index, {}, guest.controls()}, {},
                          [&](const Subject& subject) {
                            json = write(subject);
                            return absl::OkStatus();
                          });
  });
  raise_unless_ok(record.error);
  return str_of(json.text());
}

nb::object states_along(const BoundInstance& instance, const nb::list& labels) {
  Answer answer{.outcome = Outcome::solved};
  answer.solution.reserve(labels.size());
  for (const nb::handle label : labels) answer.solution.push_back(text_of(label));
  return json_of(instance, [&](const Subject& subject) {
    return Json::array(subject.space.follow(answer).states,
                       [](const StateView& state) { return Json::written(state.json); });
  });
}

nb::list arcs_along(const BoundInstance& instance, nb::handle start, const nb::list& labels) {
  const Guest guest;
  const PythonProblem& problem = *instance.own->problem;
  const OwnRules rules(instance.own->problem, instance.own->puzzle.cost_scale);
  nb::list arcs;
  ErasedState state = state_of(start, "start");
  for (const nb::handle label : labels) {
    const Rows legal = rules.labels_from(state);
    const PythonProblem::Arc& arc =
        problem.kept_arcs(state).at(std::ranges::find(legal, text_of(label)) - legal.begin());
    arcs.append(nb::make_tuple(arc.move, object_of(arc.child), arc.cost));
    state = arc.child;
  }
  return arcs;
}

}  // namespace

SharedFile file_of(const PuzzleKind& kind, nb::handle name, Arguments options, Rows notes,
                   std::function<Opened(const Source&, const Reading&)> open) {
  auto reading =
      std::make_shared<const Reading>(Reading{{&kind, 1}, std::move(options), {}, Guest::host()});
  auto source = std::make_unique<const Source>(text_of(name), "");
  Listing listing{.open = std::bind_front(std::move(open), std::cref(*source), std::cref(*reading)),
                  .notes = std::move(notes)};
  return std::make_shared<const PuzzleFile>(
      PuzzleFile{std::move(reading), std::move(source), &kind, {std::move(listing)}, {0}});
}

void bind_instances(nb::module_& module) {
  using Self = const BoundInstance&;
  nb::class_<BoundInstance>(module, "Instance")
      .def("identity",
           [](Self self) {
             const Identity identity = self.file->identity(self.index);
             return nb::make_tuple(str_of(identity.file), identity.index, str_of(identity.title),
                                   str_of(identity.puzzle), list_of(identity.notes));
           })
      .def("heuristics", [](Self self) { return list_of(heuristic_names({self.file->kind, 1})); })
      .def("read_again",
           [](Self self, const nb::list& options) {
             return read(self.file->source->name(), self.file->source.get(), options);
           })
      .def("describe",
           [](Self self) {
             return json_of(self, [](const Subject& it) { return it.space.instance_json(); });
           })
      .def("exact_cost", [](Self self) { return self.own->problem->exact_cost(); })
      .def("states_along", states_along)
      .def("arcs_along", arcs_along, nb::arg().none(), nb::arg());
  module.def("load", [](const nb::bytes& path, const nb::list& options) {
    return read(string_of(path), nullptr, options);
  });
  module.def("parse", [](const nb::bytes& name, const nb::bytes& text, const nb::list& options) {
    const Source source(string_of(name), string_of(text));
    return read(source.name(), &source, options);
  });
  module.def("own_instance", own_instance);
}

}  // namespace lodestar::python
