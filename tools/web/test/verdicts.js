// What the verdict and the Why panel say is whole, and true of the puzzle in hand.

import assert from "node:assert/strict";
import { sample } from "./driver.js";
import { scenario } from "./session.js";

const SWAMP = sample("grid", "swamp.txt");
const HARD = { name: "hard.txt", text: "14 13 15 7 11 12 9 5 6 0 2 1 4 8 3 10\n" };

scenario(
  "the reading, its doubts and the other puzzles are told, and advice can be taken",
  { file: { name: "two.txt", text: "2 5 8\n7 1 6\n4 0 3\n\n2 5 8\n7 1 6\n4 3 0\n" } },
  async (user) => {
    await user.sees("#reading", /has 2 puzzles.*3×3 tiles, blank last.*give “Goal: second”/);
    assert.ok(await user.on("#notes", (notes) => notes.getBoundingClientRect().bottom < 360));
    await user.click("Use Goal: second");
    await user.verdict(/Cost 1 /);
    await user.hand("drop", [
      ["a.txt", "S.G\n"],
      ["b.txt", "S..G\n"],
    ]);
    await user.sees("#notice", /Only a.txt is shown.*b.txt/);
    await user.click("Open b.txt");
    await user.verdict(/Cost 3 /);
  },
);

scenario("a limit is named, and numbers keep their digits", null, async (user) => {
  const tiny =
    "digraph{start=S;goal=G;A[h=1];S->A[weight=0.0001];A->G[weight=0.0002];S->G[weight=0.0004]}";
  for (const [file, method, pattern] of [
    [SWAMP, { algorithm: "dfs", "node-limit": "6" }, /by the node limit.*No solution was found/],
    [
      SWAMP,
      { algorithm: "smastar", "store-limit": "5" },
      /by the store limit.*only that no solution/,
    ],
    [{ name: "t.dot", text: tiny }, {}, /Cost 0.0004, but the optimum is 0.0003 /],
    [HARD, { algorithm: "idastar", heuristic: "manhattan", "node-limit": "110000" }, /110,000/],
  ]) {
    await user.begin({ file, method });
    await user.verdict(pattern);
  }
  await user.sees("#stage .notice", /^Only the first [\d,]+ events can/);
  await user.tab("Method");
  await user.enter("weight", "1,5");
  await user.sees("#weight-text", /^Weight “1,5”$/);
  await user.begin({ file: { name: "m.txt", text: "S.G\n" }, reading: { walls: "" } });
  await user.tab("Share");
  await user.sees("#command", /--walls '' --algorithm/);
});

scenario(
  "Why claims nothing false, keeps a link's step, and starts nothing after Stop",
  { file: sample("graph", "overestimate.dot") },
  async (user) => {
    await user.click("Why?");
    await user.click("Find a small counterexample");
    assert.doesNotMatch(await user.sees("#notice", /may be too high/), /exists|never|always|--/);

    await user.begin({ file: SWAMP, method: { weight: "3" }, step: 4 });
    await user.sees("#explanation", /weight 3/);
    await user.sees("#stage .status", /Expanded 4 of/);

    await user.begin({ file: SWAMP, method: { weight: "3", optimal: "" } });
    await user.sees("#explanation", /no finished run/);

    await user.begin({ file: HARD, method: { algorithm: "idastar", heuristic: "misplaced" } });
    await user.click("Stop", "#verdict");
    await user.verdict(/Stopped/);
    await user.sees("#explanation", /^There is no finished run/);
  },
);
