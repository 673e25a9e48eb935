// The page's records equal the command's on every sample.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { folder, root } from "../../report/test/browser.js";
import { scenario } from "./session.js";

const paths = readdirSync(join(root, "puzzles"), { recursive: true }).filter((path) =>
  path.includes("/samples/"),
);
const untimed = ({ setup_seconds, search_seconds, ...rest }) => rest;

scenario("the page's records equal the command's on every sample", null, async (user) => {
  const show = async (menu, value, pattern) => {
    await user.tab("Puzzle");
    await user.choose(menu, value);
    await user.tab("Share");
    await user.sees("#command", pattern);
  };
  const compare = async () => {
    const record = JSON.parse(await user.sees("#record", /./));
    assert.deepEqual(untimed(record), untimed(await user.runCommand()));
    assert.equal(record.status, "solved");
  };
  for (const path of paths) copyFileSync(join(root, "puzzles", path), join(folder, basename(path)));
  await user.tab("Puzzle");
  const names = (await user.texts('[name="sample"] option')).slice(1);
  await user.tab("Puzzle");
  // That one holds the estimates of another.
  assert.deepEqual(
    [...names, "islands_to_lighthouse.txt"].sort(),
    paths.map((path) => basename(path)).sort(),
  );

  for (const name of names) {
    for (const algorithm of ["auto", "astar"]) {
      await show("sample", name, new RegExp(`solve ${name}`));
      await user.tab("Method");
      await user.choose("algorithm", algorithm);
      await user.tab("Share");
      await compare();
    }
    for (const level of name === "first_steps.xsb" ? ["2", "3"] : []) {
      await show("instance", level, new RegExp(`--select ${level}`));
      await compare();
    }
  }
});
