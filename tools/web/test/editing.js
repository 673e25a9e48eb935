// Making each kind of puzzle by mouse, by touch and by keyboard.

import assert from "node:assert/strict";
import { PHONE, sample } from "./driver.js";
import { scenario } from "./session.js";

const MAP = { file: { name: "map.txt", text: "S....\n.....\n....G\n" } };
const SIZE = [5, 3];

scenario(
  "a map is painted and its ends are dragged, and each stroke is one undo",
  MAP,
  async (user, page) => {
    await user.verdict(/Cost 6 /);
    await user.drag(await user.cell([2, 0], SIZE), await user.cell([2, 2], SIZE));
    await user.verdict(/No solution/);
    await user.click("Hill");
    await page.mouse.click(...(await user.cell([2, 1], SIZE)));
    await user.verdict(/Cost 10 /);
    await user.drag(await user.cell([4, 2], SIZE), await user.cell([4, 1], SIZE));
    await user.verdict(/Cost 9 /);
    assert.equal(await user.puzzleText(), "S.#..\n..5.G\n..#..\n");
    await user.click("Undo");
    await user.verdict(/Cost 10 /);
    await page.keyboard.down("Control");
    await user.press("z", "z");
    await user.verdict(/Cost 6 /);
    await user.press("y");
    await user.verdict(/No solution/);
  },
);

scenario("the verdict changes before a drag has ended", MAP, async (user, page) => {
  await user.verdict(/Cost 6 /);
  await page.mouse.move(...(await user.cell([0, 0], SIZE)));
  await page.mouse.down();
  await page.mouse.move(...(await user.cell([3, 0], SIZE)));
  await user.verdict(/Cost 3 /);
});

scenario("a map is painted by keyboard", MAP, async (user, page) => {
  await user.focus("#surface");
  await user.press("ArrowRight", " ");
  await page.keyboard.down("Shift");
  await user.press("ArrowDown");
  await page.keyboard.up("Shift");
  assert.equal(await user.puzzleText(), "S#...\n.#...\n....G\n");
});

scenario(
  "a map is painted by touch",
  MAP,
  async (user, page) => {
    await user.verdict(/Cost 6 /);
    const finger = await page.touchscreen.touchStart(...(await user.cell([1, 0], SIZE)));
    for (const y of [1, 2]) {
      await finger.move(...(await user.cell([1, y], SIZE)));
      await user.verdict(y === 1 ? /Cost 6 / : /No solution/);
    }
    await finger.end();
  },
  PHONE,
);

scenario(
  "tiles slide, shuffle and are typed",
  { file: sample("tiles", "eight.txt") },
  async (user, page) => {
    await user.verdict(/Cost 6 /);
    await page.mouse.click(...(await user.cell([0, 0], [3, 3])));
    await user.verdict(/Cost 4 /);
    await user.press("ArrowRight");
    await user.verdict(/Cost 3 /);
    await user.click("Shuffle");
    await user.verdict(/✓Cost \d*[02468] /);
    await user.enter("tiles", "2 1 / 3 0");
    await user.verdict(/No solution/);
    await user.enter("tiles", "1 1 / 3 0");
    await user.sees("#notice", /board.txt/);
    assert.equal(await user.puzzleText(), "1 1\n3 0\n", "the refused text waits to be mended");
    await user.verdict(/No solution/);
  },
);

scenario(
  "a Sokoban level is drawn and played, and survives a reload half drawn",
  null,
  async (user, page) => {
    await user.tab("Puzzle");
    await user.click("Sokoban", "#panel");
    await user.verdict(/Cost 3 /);
    const click = async (cell) => page.mouse.click(...(await user.cell(cell, [10, 8])));
    await click([3, 3]);
    await user.press("ArrowRight");
    await user.verdict(/Cost 2 /);
    await user.click("Box");
    await click([3, 5]);
    await user.verdict(/This cannot run/);
    await page.reload();
    await user.verdict(/This cannot run/);
    await user.click("Goal");
    await click([7, 5]);
    await user.verdict(/Cost 6 /);
  },
);

scenario(
  "a level that is won by hand says so",
  { file: { name: "l.xsb", text: "######\n#@ $.#\n######\n" } },
  async (user) => {
    await user.verdict(/Cost 1 /);
    await user.focus("#surface");
    await user.press("ArrowRight", "ArrowRight");
    await user.verdict(/Solved!.*You made 2 moves, with 1 push\./);
  },
);

const node = (name) => `[data-node="${name}"] rect`;

scenario(
  "a graph's costs and h are changed in place, and nodes are added, joined and dragged",
  { file: sample("graph", "overestimate.dot") },
  async (user, page) => {
    await user.verdict(/Cost 5, but/);
    await page.mouse.click(...(await user.pointIn(node("A"))));
    await user.enter("h", "1");
    await user.verdict(/✓Cost 2 /);
    await page.mouse.click(...(await user.pointIn('.cost[data-from="S"][data-to="A"]')));
    await user.enter("cost", "2.5");
    await user.verdict(/✓Cost 3.5 /);
    await user.click("Add a node");
    await page.waitForSelector(node("C"));
    await user.click("Connect");
    for (const [from, to] of ["SC", "CG"]) {
      await user.drag(await user.pointIn(node(from)), await user.pointIn(node(to)));
      await user.enter("cost", "0.5");
      await user.verdict(to === "C" ? /Cost 3.5 / : /✓Cost 1 /);
    }
    await user.click("Move");
    const [x, y] = await user.pointIn(node("B"));
    await user.drag([x, y], [x + 40, y - 20]);
    await user.verdict(/Cost 1 /);
    const [toX, toY] = await user.pointIn(node("B"));
    assert.ok(Math.hypot(toX - x - 40, toY - y + 20) < 3);
  },
);

scenario(
  "a graph is changed by keyboard",
  { file: sample("graph", "overestimate.dot") },
  async (user, page) => {
    await user.verdict(/Cost 5, but/);
    await user.focus('[data-node="B"]');
    await user.press("ArrowUp", "Enter");
    await page.keyboard.type("20");
    await user.press("Enter");
    await user.verdict(/Cost 2 /);
    await user.press("Enter");
    await user.click("Make goal");
    await user.verdict(/Cost 2 /);
    assert.match(await user.puzzleText(), /goal = "B".*"B" \[h="20"/s);
  },
);
