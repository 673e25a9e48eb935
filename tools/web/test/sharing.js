// Links, reloads and saved files.

import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { folder, root } from "../../report/test/browser.js";
import { Driver, fragment, sample } from "./driver.js";
import { browser, scenario } from "./session.js";

const SWAMP = { file: sample("grid", "swamp.txt"), method: { weight: "3/2" }, step: 4 };

scenario(
  "a link holds the puzzle, the method and the step, and so does a reload",
  SWAMP,
  async (user, page) => {
    await user.sees("#stage .status", /Expanded 4 of/);
    await user.press("ArrowRight");
    await page.reload();
    await user.verdict(/at most 1.5 times/);
    await user.sees("#stage .status", /Expanded 5 of/);
    await user.tab("Share");
    await user.click("Copy a link");
    const link = await user.until(() => document.querySelector('[name="link"]').value);
    assert.deepEqual(JSON.parse(gunzipSync(Buffer.from(link.split("#v1.")[1], "base64url"))), {
      files: [SWAMP.file],
      reading: {},
      methods: [{ algorithm: "astar", weight: "3/2" }],
      code: "",
      step: 5,
    });
  },
);

scenario("a stored link of version 1 opens whole", null, async (user) => {
  await user.follow(readFileSync(join(root, "tools/web/test/link-1.txt"), "utf8").trim());
  await user.sees("#verdict pre", /^return state === "a" \? 1 : 0;$/);
  await user.click("Run this code");
  await user.verdict(/Cost 3 .*Cost 3 /);
  assert.deepEqual(await user.texts("#surface h3"), [
    "astar with command, weight 2",
    "astar with table(h.txt)",
  ]);
  await user.sees("#stage .status", /Expanded 1 of/);
});

scenario("a bad link gets a message, and the work stays", SWAMP, async (user) => {
  const verdict = await user.verdict(/Cost/);
  for (const [hash, message] of [
    [fragment(SWAMP).slice(0, -9), /damaged or cut short/],
    ["#v2.abc", /of version 2/],
    [fragment({ ...SWAMP, methods: [{ weight: 2 }] }), /damaged/],
    [fragment({ ...SWAMP, method: { algorithm: "astra" } }), /'astra'.*astar/],
    [fragment({ ...SWAMP, method: { moves: "8" } }), /“Moves” is about the puzzle/],
    [fragment({ file: { name: "../x", text: "SG" } }), /damaged/],
    [fragment({ file: { name: "x.txt", text: "1 2 2 0" } }), /x.txt:1/],
  ]) {
    await user.follow(hash);
    await user.sees("#notice", message);
    await user.click("Close", "#notice");
  }
  assert.equal((await user.verdict(/Cost/)).slice(1, 8), verdict.slice(1, 8));
  assert.equal(await user.puzzleText(), SWAMP.file.text);
});

// Only the browser's first context is told where downloads go.
test("the saved puzzle, code and command give the same run, and the figure is saved", async () => {
  const user = await Driver.open(browser);
  const save = async (button, name) => {
    const path = join(folder, name);
    await user.page.bringToFront();
    await user.click(button);
    for (let i = 0; i < 1200 && !(existsSync(path) && statSync(path).size > 0); i++)
      await setTimeout(50);
    return readFileSync(path);
  };
  await user.begin({
    ...SWAMP,
    method: { heuristic: "max(command, chebyshev)" },
    code: "16 - state[0] - state[1]",
    step: 99,
  });
  await user.click("Run this code");
  await user.verdict(/Cost/);
  await user.tab("Share");
  assert.equal(`${await save("Save swamp.txt", "swamp.txt")}`, SWAMP.file.text);
  await save("Save heuristic.cjs", "heuristic.cjs");
  const { solution, expanded } = JSON.parse(await user.sees("#record", /solution/));
  const again = await user.runCommand();
  assert.deepEqual([again.solution, again.expanded], [solution, expanded]);

  const svg = `${await save("Figure as SVG", "figure.svg")}`;
  assert.doesNotMatch(svg, /var\(|<image/);
  assert.equal(
    svg.match(/<path d="(M[^"a]*)" fill="none"/)[1].split("L").length,
    solution.length + 1,
  );
  const png = await save("Figure as PNG", "figure.png");
  assert.equal(png.readUInt32BE(16), 2 * Number(svg.match(/<svg[^>]* width="(\d+)"/)[1]));
  await user.page.close();
});
