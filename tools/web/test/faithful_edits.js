// An edit changes what it is meant to, and nothing else.

import assert from "node:assert/strict";
import { sample } from "./driver.js";
import { scenario } from "./session.js";

const file = (name, text) => ({ name, text });

/** Whether the canvas has this colour of the style sheet, at shares of its width and height. */
function isPainted(user, name, place) {
  const look = (canvas, name, [across, down]) => {
    const [x, y] = [across * canvas.width, down * canvas.height];
    // Chromium warns when one canvas is read twice.
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -Math.floor(x), -Math.floor(y));
    const pixel = [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    const hex = pixel.map((value) => value.toString(16).padStart(2, "0")).join("");
    return (
      `#${hex}` ===
      getComputedStyle(canvas)
        .getPropertyValue(`--${name}`)
        .trim()
        .replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3")
    );
  };
  return user.on("#surface canvas", look, name, place);
}

async function nudge(user) {
  await user.focus("#surface [data-node]");
  await user.press("ArrowDown");
}

scenario(
  "thin walls and water are drawn, and no stroke can remove them",
  { file: file("thin.txt", "+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n") },
  async (user) => {
    await user.verdict(/Cost 3 /);
    assert.ok(await isPainted(user, "ink", [0.5, 0.25]));
    assert.ok(!(await isPainted(user, "ink", [0.5, 0.9])));
    await user.sees("#tools", /thin walls or water cannot be drawn on/);
    await user.begin({
      file: file("wet.map", "type octile\nheight 2\nwidth 4\nmap\nW.W.\n....\n"),
      reading: { start: "0,0", goal: "3,0" },
    });
    await user.verdict(/Cost 4.414214 /);
    assert.ok(await isPainted(user, "water", [0.53, 0.1]));
    await user.sees("#tools", /cannot be drawn on/);
  },
);

scenario(
  "the ground under the ends stays, and the options that this needs give way to other text",
  { file: file("hills.txt", "411\n117\n"), reading: { start: "0,0", goal: "2,1" } },
  async (user, page) => {
    await user.verdict(/Cost 9 /);
    await page.mouse.click(...(await user.cell([0, 1], [3, 2])));
    assert.equal(await user.puzzleText(), "4..\n#.7\n");
    await user.verdict(/Cost 9 /);
    await user.tab("Puzzle");
    await user.click("The text of");
    await user.sees("#panel .chip", /Goal: 2,1/);
    await user.fill("text", "1 2\n0 3\n");
    await user.tab("Method");
    await user.tab("Puzzle");
    await user.click("Read it");
    await user.verdict(/Cost 1 /);
    await user.sees("#reading", /2×2 tiles/);
  },
);

scenario(
  "the tiles' goal is drawn, and stays until its text is changed",
  { file: file("b.txt", "1 0 2\n3 4 5\n6 7 8\n"), reading: { goal: "first" } },
  async (user) => {
    await user.verdict(/Cost 1 /);
    await user.sees("#surface .goal", /^12345678Goal$/);
    await user.enter("tiles", "120345678");
    await user.verdict(/Cost 2 /);
    await user.focus("#surface");
    await user.press("ArrowDown");
    await user.verdict(/Cost 3 /);
    await user.tab("Puzzle");
    await user.click("The text of");
    await user.fill("text", "1 2 3\n4 5 6\n0 7 8\ngoal: last\n");
    await user.click("Read it");
    await user.verdict(/Cost 2 /);
    await user.sees("#reading", /blank last/);
  },
);

const ORDERED = "graph{start=M;goal=G;M--Z;M--A;Z--G[weight=5];Z--G[weight=7];A--G\n// mine\n";

scenario(
  "moving a node leaves DOT as it is, and other forms keep their order, fractions and names",
  { file: file("g.dot", `${ORDERED}}`), method: { algorithm: "dfs" } },
  async (user) => {
    await user.verdict(/Cost 6,/);
    await nudge(user);
    const text = await user.puzzleText();
    assert.ok(text.startsWith(ORDERED) && text.includes("pos="), text);
    await user.verdict(/Cost 6,/);
    await user.click("Add a node");
    assert.match(await user.puzzleText(), /"M" -- "Z".*"M" -- "A"/s);
    await user.verdict(/Cost 6,/);

    await user.begin({
      file: file("g.dot", 'digraph{start=<a\\>;goal=G; <a\\>[h="2/3"]; <a\\>->B->G[weight="1/3"]}'),
    });
    await user.verdict(/✓Cost 0.666667 /);
    await user.click("Add a node");
    assert.match(await user.puzzleText(), /<a\\> \[h="2\/3"\].*weight="1\/3"/s);
    await user.verdict(/✓Cost 0.666667 /);
  },
);

scenario(
  "the arrows go through the samples, and code survives another kind of puzzle",
  { file: sample("graph", "bus.dot"), code: "0 // mine" },
  async (user) => {
    await user.tab("Puzzle");
    const names = await user.texts('[name="sample"] option');
    const last = names.indexOf("romania.dot");
    await user.choose("sample", names[last]);
    for (const name of names.slice(last, last + 3)) {
      await user.sees("#panel summary", new RegExp(`The text of ${name}`));
      await user.verdict(/Cost/);
      await user.focus('[name="sample"]');
      await user.press("ArrowDown");
    }
    await user.tab("Heuristic");
    await user.click("JavaScript");
    assert.equal(await user.value("code"), "0 // mine");
  },
);
