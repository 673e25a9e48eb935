// What matters is on the screen.

import assert from "node:assert/strict";
import { lodestar } from "../../report/test/browser.js";
import { PHONE, sample } from "./driver.js";
import { scenario } from "./session.js";

/** Waits until the elements lie whole in the window, and above the step buttons if `isAbove`. */
async function fits(user, selector, isAbove = true) {
  const look = (selector, isAbove) => {
    const bar = document.querySelector("#stage .controls").getBoundingClientRect();
    const boxes = [...document.querySelectorAll(selector)].map((one) =>
      one.getBoundingClientRect(),
    );
    const floor = isAbove ? Math.min(bar.top, innerHeight) : innerHeight;
    const isIn = ({ top, left, right, bottom }) =>
      top >= 0 && left >= 0 && right <= innerWidth && bottom <= floor + 1;
    return boxes.length > 0 && boxes.every(isIn);
  };
  await user.page.waitForFunction(look, { timeout: 20_000 }, selector, isAbove).catch(() => {
    assert.fail(`${selector} does not fit`);
  });
}

scenario(
  "each kind of puzzle fits above the step buttons at 1280×720",
  null,
  async (user, page) => {
    const map = { name: "m.txt", text: lodestar("generate", "terrain", "--size", "16x16") };
    await user.begin({ file: map, reading: { moves: "8" } });
    await user.verdict(/Cost/);
    await fits(user, "#surface canvas");
    assert.ok(await user.on("#stage .lists", (list) => list.scrollWidth <= list.clientWidth));
    await user.begin({ file: sample("tiles", "eight.txt") });
    await user.verdict(/Cost/);
    await fits(user, "#surface :is(.stage, .goal, .strip)");
    await user.begin({ file: sample("graph", "romania.dot"), step: 1 });
    await user.verdict(/Cost/);
    await fits(user, "#surface [data-node]");
    const dotted = await page.$$eval('[data-node]:has(.dot[visibility="visible"])', (nodes) =>
      nodes.map((node) => node.dataset.node),
    );
    assert.deepEqual(dotted.sort(), ["Sibiu", "Timisoara", "Zerind"], "open nodes have a dot");
  },
);

scenario(
  "a phone shows a break below 1, a sample once it is chosen, and its step buttons",
  { file: sample("graph", "overestimate.dot") },
  async (user) => {
    await user.sees("#break", /breaks at 4\/9/);
    await fits(user, "#break");
    await user.tab("Puzzle");
    await user.choose("sample", "depot.xsb");
    await user.sees("#reading", /pushes/);
    await fits(user, "#surface .stage");
    await fits(user, "#stage .controls", false);
  },
  PHONE,
);
