// Files that are dropped, pasted or generated, good and bad.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lodestar, root } from "../../report/test/browser.js";
import { sample } from "./driver.js";
import { scenario } from "./session.js";

const EIGHT = { file: sample("tiles", "eight.txt") };

scenario("pictures, gzip, several files and pasted text are read", EIGHT, async (user) => {
  for (const name of ["palette.png", "baseline.jpg"]) {
    const path = join(root, "tests/puzzles/grid/pictures", name);
    const { cost } = JSON.parse(lodestar("solve", path, "--format", "json"));
    await user.hand("drop", [[name, readFileSync(path)]]);
    await user.verdict(new RegExp(`Cost ${cost} `));
    await user.hand("drop", [["board.txt.gz", gzipSync("1 2 3 4 5 6 7 0 8")]]);
    await user.verdict(/Cost 1 /);
  }
  await user.hand("drop", [
    ["room.map", "type octile\nheight 2\nwidth 4\nmap\n....\n....\n"],
    ["room.scen", "version 1\n0\troom.map\t4\t2\t0\t0\t3\t1\t3.41421356\n"],
  ]);
  await user.verdict(/Cost 3.414214 /);
  await user.hand("paste", [], "S.#\n..G\n");
  await user.verdict(/Cost 3 /);
});

scenario(
  "a bad file gets the engine's message, the work stays, and an option mends it",
  EIGHT,
  async (user) => {
    await user.verdict(/Cost 6 /);
    await user.hand("drop", [["roads.txt", "a b 1\nb c 2\n"]]);
    await user.sees("#notice", /roads.txt.*“Start: NODE”/);
    await user.verdict(/Cost 6 /);
    await user.click("Mend it");
    await user.enter("start", "a");
    await user.sees("#notice", /no goal/);
    await user.until(() => document.querySelector('[name="start"]').defaultValue === "a");
    await user.enter("goal", "c");
    await user.verdict(/Cost 3 /);
  },
);

scenario(
  "a generated puzzle is the command's, and a collection's levels can be chosen",
  EIGHT,
  async (user, page) => {
    await user.tab("Puzzle");
    await user.click("Generate");
    await page.waitForSelector("#surface canvas");
    await user.sees("#panel summary", /terrain.txt/);
    assert.equal(await user.value("text"), lodestar("generate", "terrain", "--seed", "1"));
    await user.choose("sample", "first_steps.xsb");
    await user.choose("instance", "2");
    await user.tab("Share");
    await user.sees("#record", /"title":"Far corner first"/);
  },
);

const MARKUP = "<img src=x onerror=alert(1)></script>";

scenario(
  "users' text stays text",
  {
    file: {
      name: "<b>it's $(x).dot",
      text: `digraph { start=S; goal="${MARKUP}"; S [h=9]; S -> "${MARKUP}" }`,
    },
  },
  async (user, page) => {
    await user.verdict(/Cost 1 /);
    await user.tab("Why");
    assert.ok((await user.sees("#explanation", /onerror/)).includes(MARKUP));
    await user.tab("Share");
    assert.ok((await user.sees("#command", /solve/)).includes("'<b>it'\\''s $(x).dot'"));
    await user.hand("paste", [], MARKUP);
    await user.sees("#notice", /pasted.txt/);
    assert.equal(await page.$("img, b"), null);
  },
);
