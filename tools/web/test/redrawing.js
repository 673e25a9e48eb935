// A panel is redrawn after each change, which must not undo what the user has begun since.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { scenario } from "./session.js";

const FIELD = { file: { name: "field.txt", text: "S....\n.....\n....G\n" } };
/** Longer than any redrawing is put off. */
const SLOW_MS = 400;

scenario("a slow click that leaves a box counts, and so does the box", FIELD, async (user) => {
  await user.tab("Method");
  await user.type("weight", "2");
  await user.click("Compare with a second", "#panel", SLOW_MS);
  await user.sees("#panel h3", /First.*Second/);
  assert.equal(await user.value("weight"), "2");
});

scenario("the same holds for the options of a puzzle", FIELD, async (user) => {
  await user.tab("Puzzle");
  await user.click("The text of");
  await user.click("Rules");
  await user.type("start", "3,2");
  await user.click("Read it", "#panel", SLOW_MS);
  await user.verdict(/Cost 1 /);
  await user.type("goal", "0,2");
  await user.click("Start: 3,2", "#panel", SLOW_MS);
  await user.verdict(/Cost 2 /);
});

scenario("a menu that is opened on leaving a box stays open", FIELD, async (user) => {
  await user.tab("Method");
  await user.type("weight", "2");
  await user.clickOn('[name="algorithm"]');
  await setTimeout(SLOW_MS);
  assert.ok(await user.on('[name="algorithm"]', (menu) => menu.matches(":open")));
});

scenario("text that is half typed keeps its place", FIELD, async (user, page) => {
  await user.tab("Puzzle");
  await user.click("Rules");
  await user.type("goal", ",0");
  await user.press("Home");
  await user.hand("drop", [["line.txt", "S...G\n"]]);
  await user.verdict(/Cost 4 /);
  await setTimeout(SLOW_MS);
  await page.keyboard.type("3");
  assert.equal(await user.value("goal"), "3,0");
  await user.press("Enter");
  await user.verdict(/Cost 3 /);
  await user.sees("#panel summary", /The text of line.txt/);
});

scenario("the caret stays in its box when a button comes before it", FIELD, async (user) => {
  await user.tab("Puzzle");
  await user.click("Rules");
  await user.type("goal", "3,0");
  await user.press("Home", "ArrowRight", "Enter");
  await user.sees("#panel .chip", /Goal: 3,0/);
  await user.press("Delete", "Delete");
  assert.equal(await user.value("goal"), "3");
});
