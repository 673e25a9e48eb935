// Choosing methods, and searches that do not end.

import assert from "node:assert/strict";
import { lodestar } from "../../report/test/browser.js";
import { sample, samplePath } from "./driver.js";
import { scenario } from "./session.js";

const SWAMP = { file: sample("grid", "swamp.txt") };
const HARD = { name: "hard.txt", text: "14 13 15 7 11 12 9 5 6 0 2 1 4 8 3 10\n" };
const solved = (...flags) =>
  JSON.parse(lodestar("solve", samplePath("grid", "swamp.txt"), "--format=json", ...flags));

scenario(
  "every algorithm that `list` names is offered, and runs as in the command",
  SWAMP,
  async (user) => {
    const listed = lodestar("list", "--format=json").trim().split("\n").map(JSON.parse);
    const names = listed
      .filter((row) => row.kind === "algorithm" && [null, "grid"].includes(row.puzzle))
      .map((row) => row.name);
    await user.tab("Method");
    assert.deepEqual(await user.texts('[name="algorithm"] option'), names);
    const limit = "5000";
    await user.click("Limits");
    await user.enter("node-limit", limit);
    // Jump point search takes no terrain.
    for (const name of names.filter((one) => one !== "jps")) {
      const { cost, expanded } = solved("--algorithm", name, "--node-limit", limit);
      await user.choose("algorithm", name);
      const title = cost === null ? "Stopped by the \\w+ limit" : `Cost ${cost}\\b.*`;
      await user.verdict(new RegExp(`${title} · ${expanded.toLocaleString("en")} expanded`));
    }
  },
);

scenario(
  "a switch withdraws the guarantee",
  { file: sample("graph", "reopening.dot") },
  async (user) => {
    await user.verdict(/✓Cost 4 /);
    await user.tab("Method");
    await user.click("Teaching switches");
    await user.clickOn('[name="no-reopen"]');
    await user.verdict(/Cost 5, but the optimum is 4.*reopening is off/);
  },
);

scenario("two methods run side by side", SWAMP, async (user) => {
  await user.tab("Method");
  await user.click("Compare with a second");
  const [first, second] = ["astar", "dijkstra"].map((name) => solved("--algorithm", name).expanded);
  await user.verdict(new RegExp(` ${first} expanded.* ${second} expanded`));
  assert.deepEqual(await user.texts("#surface section:has(canvas) h3"), [
    "astar with manhattan",
    "dijkstra",
  ]);
});

scenario(
  "a long search shows progress and stops, and the page goes on",
  { file: HARD, method: { algorithm: "idastar", heuristic: "misplaced" } },
  async (user) => {
    await user.sees("#verdict", /Searching….*\d expanded/);
    await user.click("Stop", "#verdict");
    await user.verdict(/Stopped.*no solution costs less than \d+/);
    await user.enter("tiles", "1 2 / 0 3");
    await user.verdict(/Cost 1 /);
  },
);

scenario(
  "running out of memory is a result",
  { file: HARD, method: { heuristic: "misplaced", "memory-limit": "64M" } },
  async (user) => {
    await user.verdict(/Out of memory · [\d,]{7,} expanded.*no solution costs less than/);
    await user.enter("tiles", "1 2 / 0 3");
    await user.verdict(/Cost 1 /);
  },
);

scenario(
  "a cube that is too hard for A* is offered the fast method",
  {
    file: { name: "cube.txt", text: "F' R2 L D' L U F2 B U2 D B U' F' R' B F' U' L2 D R F" },
    method: { heuristic: "manhattan", "memory-limit": "64M" },
  },
  async (user) => {
    await user.verdict(/Out of memory/);
    await user.click("Find any solution");
    await user.verdict(/Cost (1[7-9]|2[01]) .*no solution costs less than/);
  },
);
