// What is proved, in view at all times.

import { grouped, html } from "../../report/page/dom.js";
import { action, byId, refill } from "./controls.js";
import { STOPPED, stopEverything } from "./engine.js";
import { sentence } from "./messages.js";
import { progressText } from "./notice.js";
import { limitOf, missedOptimum, news, results, search } from "./runs.js";
import { change, work } from "./work.js";

/** Each has a sign as well as a colour. */
const SIGNS = { optimal: "✓", bounded: "≤", missed: "✗", unknown: "?", wrong: "!" };

const element = byId("verdict");
const stop = action("Stop", stopEverything);
const progress = html("span");
const searching = card("unknown", "Searching…", progress, stop);

/**
 * @param {keyof SIGNS} look
 * @param {string} title
 * @param {Node | string} text
 * @param {Node[]} rest
 */
function card(look, title, text, ...rest) {
  const sign = html("span", { class: "sign", "aria-hidden": "true" }, SIGNS[look]);
  const words = html("div", {}, html("strong", {}, title), html("p", {}, text));
  return html("div", { class: `card ${look}` }, sign, words, ...rest);
}

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${grouped(count)} ${count === 1 ? one : many}`;

/** For a board that is at its goal. */
function wonCard() {
  const { puzzle, played } = results.work ?? work;
  const home = puzzle === "tiles" ? "Every tile is home." : "Every box is on a goal.";
  const score = played
    ? ` You made ${counted(played.moves, "move", "moves")}, with ${counted(played.pushes, "push", "pushes")}.`
    : "";
  return card("optimal", "Solved!", `${home}${score}`);
}

/**
 * @param {Outcome} outcome
 * @param {number} index
 */
function outcomeCard(outcome, index) {
  const { record } = outcome;
  const proof = sentence(outcome.proof);
  if (record.status === "invalid") return card("wrong", "This cannot run", proof);
  const effort = `${grouped(record.expanded ?? 0)} expanded`;
  if (record.status === "unsolvable") return card("optimal", `No solution · ${effort}`, proof);
  const limit = limitOf(index);
  if (record.status === "limit") {
    const title = limit === "memory" ? "Out of memory" : `Stopped by the ${limit} limit`;
    const fast = action("Find any solution", () =>
      change({ methods: work.methods.with(index, { algorithm: "auto", fast: "" }) }),
    );
    const waysOut = limit === "memory" && !("fast" in (work.methods[index] ?? {})) ? [fast] : [];
    return card("unknown", `${title} · ${effort}`, proof, ...waysOut);
  }
  if (record.cost === 0 && ["tiles", "sokoban"].includes(results.work?.puzzle ?? ""))
    return wonCard();
  const text = limit ? `The ${limit} limit stopped the search. ${proof}` : proof;
  const optimum = missedOptimum(outcome);
  if (optimum !== null) {
    const why = html("button", { type: "button", "data-panel": "Why", value: index }, "Why?");
    return card(
      "missed",
      `Cost ${outcome.cost}, but the optimum is ${optimum} · ${effort}`,
      text,
      why,
    );
  }
  const look = record.guarantee === "none" ? "unknown" : (record.guarantee ?? "unknown");
  return card(look, `Cost ${outcome.cost} · ${effort}`, text);
}

function cards() {
  const { error, outcomes = [], needsConsent } = results;
  if (needsConsent) {
    const run = action("Run this code", () => change({ mayRun: true }), "main");
    const text = "It runs only if you agree, and cannot reach the network or your saved work.";
    const asking = card("unknown", "This link has a heuristic in JavaScript", text, run);
    asking.children[1].append(html("pre", { tabindex: 0 }, work.code));
    return [asking];
  }
  if (error === STOPPED) {
    const known = results.progress ? progressText(results.progress) : "";
    return [card("unknown", "Stopped", known || "Nothing is proved.", action("Run again", search))];
  }
  return error ? [card("wrong", "This cannot run", sentence(error))] : outcomes.map(outcomeCard);
}

/** @type {Outcome[] | undefined} */
let shown;
news.addEventListener("change", () => {
  element.setAttribute("aria-busy", `${results.work !== work}`);
  if (results.isSearching) {
    progress.textContent = (results.progress && progressText(results.progress)) || "Setting up.";
    if (!searching.isConnected) element.replaceChildren(searching);
  } else if (results.work === work || (results.outcomes && results.outcomes !== shown)) {
    shown = results.outcomes;
    refill(element, ...cards());
  }
});
