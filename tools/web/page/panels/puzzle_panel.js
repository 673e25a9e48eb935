// Picks, generates, opens or types a puzzle.

import { html } from "../../../report/page/dom.js";
import {
  AS_TYPED,
  action,
  fold,
  labelled,
  menu,
  note,
  optionField,
  optionLabel,
  redrawing,
  refill,
  row,
  twice,
} from "../controls.js";
import { openings } from "../editing.js";
import { embedded } from "../embedded.js";
import { tables } from "../engine.js";
import { generate } from "../generate.js";
import { say } from "../notice.js";
import { kindOf, rulesOf, suits } from "../options.js";
import { canOpen, load, loadFiles, loads, loadText } from "../puzzle.js";
import { isPuzzle, sampleNamed } from "../samples.js";
import { amended, onChange, work } from "../work.js";

const LONGEST_TEXT = 300_000;
const element = html("div");

/** @type {Record<string, [name: string, text: string]>} */
const BLANKS = {
  Map: [
    "map.txt",
    `${Array.from({ length: 15 }, (_, y) => (y === 7 ? `...S${".".repeat(19)}G...` : ".".repeat(27))).join("\n")}\n`,
  ],
  Tiles: ["board.txt", "1 2 3\n4 5 6\n7 8 0\n"],
  Sokoban: [
    "level.xsb",
    `##########\n${"#        #\n".repeat(2)}# @ $  . #\n${"#        #\n".repeat(3)}##########\n`,
  ],
  Graph: [
    "graph.dot",
    "digraph {\n  start = S; goal = G;\n  S [h=0]; G [h=0];\n  S -> G [weight=5];\n}\n",
  ],
};

/** @type {import("../puzzle.js").Puzzle | undefined} One that was refused, to be mended. */
let draft;
/** @type {string | undefined} Text that has been typed, and not read yet. */
let typed;
let generator = "terrain";
/** @type {Options} */
let shape = {};
let seed = 0;

function sampleMenu() {
  const all = embedded.samples.flatMap((set) => set.files);
  const choice = menu(
    "sample",
    [["", "choose"]],
    "",
    (name) => name && load(sampleNamed(all, name)),
  );
  for (const { puzzle, files } of embedded.samples) {
    const options = files.filter(isPuzzle).map(({ name }) => html("option", {}, name));
    choice.append(html("optgroup", { label: puzzle }, ...options));
  }
  const [{ name, text }] = work.files;
  choice.value = all.some((file) => file.name === name && file.text === text) ? name : "";
  return labelled("A sample", choice);
}

function generatorForm() {
  const generators = tables.kinds.flatMap((kind) => kind.generators);
  const names = ["seed", ...(generators.find(({ name }) => name === generator)?.options ?? [])];
  const options = tables.options.generate.filter(
    ({ name }) => names.includes(name) && name !== "count",
  );
  const choice = menu(
    "generator",
    generators.map(({ name }) => twice(name)),
    generator,
    (name) => {
      [generator, shape] = [name, {}];
      show();
    },
  );
  const make = action("Generate", () => {
    const isSameKind = kindOf(work.puzzle).generators.some(({ name }) => name === generator);
    const rules = isSameKind ? rulesOf(work) : {};
    generate(generator, Object.entries({ seed: `${++seed}`, ...shape }), rules);
  });
  const fields = options.map((option) =>
    optionField(option, shape, (changes) => {
      shape = amended(shape, changes);
    }),
  );
  return [row(labelled("A random one", choice), make), fold("Its size and shape", ...fields)];
}

/**
 * Drawing on a puzzle adds options, which may not suit the text that replaces it.
 * @param {import("../puzzle.js").Puzzle} puzzle
 */
async function loadRetyped(puzzle) {
  const plain = { ...puzzle, reading: {} };
  if ((await canOpen(puzzle)) || !(await canOpen(plain))) return load(puzzle);
  const names = Object.keys(puzzle.reading).map((name) => `“${optionLabel(name)}”`);
  if (await load(plain)) say(`The text could be read only without ${names.join(", ")}.`);
}

function textForm() {
  const { files, reading } = draft ?? work;
  const [{ name, text }] = files;
  const box = html("textarea", {
    name: "text",
    rows: 8,
    wrap: "off",
    "aria-label": "Text",
    ...AS_TYPED,
  });
  const isShown = text !== undefined && text.length <= LONGEST_TEXT;
  box.value = isShown ? text : "";
  const shownText = box.value;
  box.value = typed ?? shownText;
  const unread = row(
    note("This text has not been read yet."),
    action(
      "Discard it",
      () => {
        typed = undefined;
        show();
      },
      "chip",
    ),
  );
  unread.hidden = typed === undefined;
  box.addEventListener("input", () => {
    typed = box.value === shownText ? undefined : box.value;
    unread.hidden = typed === undefined;
  });
  /** @param {Record<string, string | undefined>} [changes] Of the options. */
  const read = (changes) => {
    const { files, reading } = draft ?? work;
    const isRetyped = box.value !== shownText;
    const puzzle = {
      files: isRetyped ? files.with(0, { name: files[0].name, text: box.value }) : files,
      reading: changes ? amended(reading, changes) : reading,
    };
    typed = undefined;
    return isRetyped && !changes ? loadRetyped(puzzle) : load(puzzle);
  };
  // An option has the last word over the text, so none may be hidden.
  const inForce = Object.entries(reading).map(([option, value]) => {
    const remove = () => read({ [option]: undefined });
    const chip = action(`${optionLabel(option)}${value && `: ${value}`} ×`, remove, "chip");
    chip.title = "Read the text without this option";
    return chip;
  });
  const fields = tables.options.open
    .filter((option) => draft || option.name in reading || suits(option, work.puzzle))
    .map((option) => optionField(option, reading, read));
  const parts = [
    fold(
      `The text of ${name}`,
      isShown ? "" : note("This file is too long to show, or is not text. You can type another."),
      box,
      row(
        action("Read it", () => read()),
        ...(inForce.length > 0 ? ["with", ...inForce] : []),
      ),
      unread,
    ),
    fold("Rules, and how to read it", ...fields),
  ];
  for (const part of parts) part.open = draft !== undefined;
  parts[0].open ||= typed !== undefined;
  return parts;
}

function show() {
  const picker = html("input", { type: "file", multiple: "", hidden: "" });
  picker.addEventListener("change", () =>
    loadFiles([...(picker.files ?? [])]).then(() => (picker.value = "")),
  );
  const blanks = Object.entries(BLANKS).map(([kind, file]) =>
    action(kind, () => loadText(...file)),
  );
  const choices = [
    html("div", { class: "field" }, html("span", {}, "A blank one"), row(...blanks)),
    sampleMenu(),
    ...generatorForm(),
    row(
      action("Open a file", () => picker.click()),
      picker,
    ),
    note("Or drop or paste any file that the command reads, such as a picture of a maze."),
  ];
  const giveUp = action("Give it up", () => {
    draft = undefined;
    show();
  });
  const mending = [
    note("Change the text or an option. Your last puzzle stays until this one can be read."),
    giveUp,
  ];
  refill(element, ...(draft ? mending : choices), ...textForm());
}

const redraw = redrawing(element, show);
loads.addEventListener("refused", (event) => {
  draft = /** @type {CustomEvent} */ (event).detail;
  redraw();
});
openings.addEventListener("open", () => {
  draft = undefined;
  redraw();
});

// The text that is shown must follow what is drawn on the stage.
const showSoon = redrawing(element, show, 100);
onChange((before) => before.files !== work.files && showSoon());

export const puzzlePanel = { element, show };
