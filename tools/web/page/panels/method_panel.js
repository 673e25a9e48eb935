// Chooses one method or two, from the engine's tables.

import { html } from "../../../report/page/dom.js";
import {
  action,
  fold,
  labelled,
  menu,
  optionField,
  optionLabel,
  redrawing,
  refill,
  twice,
} from "../controls.js";
import { tables } from "../engine.js";
import { hasUseFor, heuristicsOf, namesOf, suits, takes } from "../options.js";
import { codeToEdit, SCRIPT_NAME } from "../script.js";
import { amended, change, changeMethod, onChange, work } from "../work.js";

const element = html("div");

/** @param {NameRow | undefined} row */
function helpOf(row) {
  return row ? `${row.summary}. Guarantee: ${row.guarantee}.` : "";
}

/** @param {number} index */
function heuristicField(index) {
  const { heuristic = "" } = work.methods[index];
  const rows = heuristicsOf(work.puzzle);
  const chosen = rows.find((row) => row.name === heuristic);
  /** @type {[string, string][]} */
  const entries = [
    ["", "the usual one"],
    ...rows.map((row) => twice(row.name)),
    [SCRIPT_NAME, "your JavaScript"],
  ];
  if (!entries.some(([value]) => value === heuristic)) entries.push(twice(heuristic));
  const choice = menu("heuristic", entries, heuristic, (name) => {
    const method = amended(work.methods[index], { heuristic: name || undefined });
    const code = name === SCRIPT_NAME ? codeToEdit(work) : work.code;
    change({ methods: work.methods.with(index, method), code });
  });
  return labelled("Heuristic", choice, helpOf(chosen));
}

/**
 * @param {Options} method
 * @param {number} index
 */
function methodForm(method, index) {
  const rows = namesOf("algorithm", work.puzzle);
  const { algorithm = "auto" } = method;
  const choice = menu(
    "algorithm",
    rows.map((row) => twice(row.name)),
    algorithm,
    (name) => changeMethod(index, { algorithm: name }),
  );
  const options = tables.options.solve.filter(
    (option) =>
      !["algorithm", "heuristic"].includes(option.name) &&
      !takes("open", option.name) &&
      suits(option, work.puzzle) &&
      hasUseFor(method, option.name),
  );
  /** @param {OptionRow} option */
  const field = (option) => optionField(option, method, (changes) => changeMethod(index, changes));
  // What A* has no use for is this algorithm's own, and so worth seeing at once.
  const plain = options.filter(
    ({ name }) => name === "weight" || !hasUseFor({ algorithm: "astar" }, name),
  );
  const rare = options.filter((option) => !plain.includes(option));
  const folds = [...new Set(rare.map((option) => option.heading))].map((heading) => {
    const under = rare.filter((option) => option.heading === heading);
    const count = under.filter(({ name }) => name in method).length;
    const title = heading === "Method" ? "More options" : optionLabel(heading);
    return fold(count > 0 ? `${title} (${count} set)` : title, ...under.map(field));
  });
  return html(
    "section",
    { class: "method" },
    work.methods.length > 1 ? html("h3", {}, index === 0 ? "First" : "Second") : "",
    labelled("Algorithm", choice, helpOf(rows.find((row) => row.name === algorithm))),
    hasUseFor(method, "heuristic") ? heuristicField(index) : "",
    ...plain.map(field),
    ...folds,
  );
}

function addSecond() {
  const [first] = work.methods;
  const second = { algorithm: first.algorithm === "dijkstra" ? "astar" : "dijkstra" };
  change({ methods: [first, second] });
}

function show() {
  const toggle =
    work.methods.length > 1
      ? action("Remove the second", () => change({ methods: [work.methods[0]] }))
      : action("Compare with a second", addSecond);
  refill(element, ...work.methods.map(methodForm), toggle);
}

onChange(redrawing(element, show));

export const methodPanel = { element, show };
