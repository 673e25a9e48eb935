// The first screen, the weight, and asking why.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, lodestar } from "../../report/test/browser.js";
import { PAGE, PHONE, sample, samplePath } from "./driver.js";
import { scenario } from "./session.js";

test("the page takes at most 6 MB", () => assert.ok(statSync(PAGE).size <= 6_000_000));

scenario(
  "it opens playing, and optimality breaks by itself at the marked weight",
  null,
  async (user) => {
    await user.sees(".play", /Pause/);
    await user.verdict(/but the optimum is/);
    await user.sees("#stage .legend", /optimal path/);
    writeFileSync(join(folder, "opening.txt"), await user.puzzleText());
    const sweep = JSON.parse(lodestar("sweep", "opening.txt", "--format", "json"));
    assert.equal(sweep.breaks_at, "3/2");
    await user.sees("#break", /breaks at 1.5$/);
    await user.focus("#weight");
    await user.press("Home");
    await user.verdict(new RegExp(`✓Cost ${sweep.optimal_cost} ·`));
    await user.clickOn("#break");
    await user.verdict(new RegExp(`but the optimum is ${sweep.optimal_cost} `));
  },
);

scenario(
  "steps go forward and back, with the open list in view",
  { file: sample("grid", "swamp.txt") },
  async (user) => {
    await user.verdict(/Cost/);
    await user.press("Home", "ArrowRight", "ArrowRight", "ArrowLeft");
    await user.sees("#stage .status", /Expanded 1 of/);
    const rows = await user.texts("#stage .list tr");
    assert.deepEqual(rows.slice(1).sort(), ["0,111516", "1,011516"]);
  },
);

scenario(
  "one click explains a missed optimum",
  { file: sample("graph", "overestimate.dot") },
  async (user) => {
    await user.verdict(/Cost 5, but the optimum is 2/);
    await user.click("Why?");
    await user.sees("#explanation", /cheapest way to A.*The cause is an overestimate/);
    await user.sees("#stage .legend", /where the optimal path was lost/);
    await user.click("Try every weight");
    await user.sees("#explanation", /The optimal cost is 2/);
  },
);

scenario(
  "one click finds the command's counterexample",
  { file: sample("grid", "swamp.txt"), method: { weight: "2" } },
  async (user) => {
    await user.tab("Why");
    await user.click("Find a small counterexample");
    await user.sees("#found", /but the optimum is/);
    await user.verdict(/but the optimum is/);
    assert.equal(
      await user.puzzleText(),
      lodestar("generate", "terrain", "--counterexample", "--weight", "2"),
    );
  },
);

scenario(
  "every panel fits a phone, in the dark too",
  { file: sample("graph", "bus.dot") },
  async (user, page) => {
    const { cost } = JSON.parse(
      lodestar("solve", samplePath("graph", "bus.dot"), "--format", "json"),
    );
    await user.verdict(new RegExp(`Cost ${cost} `));
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const before = await paper();
    await user.clickOn("#theme");
    assert.notEqual(await paper(), before);
    for (const name of ["Puzzle", "Method", "Heuristic", "Why", "Learn", "Share"]) {
      await user.tab(name);
      const fits = () => {
        const { top, bottom } = document.getElementById("verdict").getBoundingClientRect();
        return (
          document.documentElement.scrollWidth <= innerWidth && top >= 0 && bottom < innerHeight
        );
      };
      assert.ok(await page.evaluate(fits), name);
    }
  },
  PHONE,
);
