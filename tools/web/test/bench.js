// Measures the playground against its targets, and fails if it misses one. Each figure is a median.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, launch, lodestar } from "../../report/test/browser.js";
import { Driver, sample } from "./driver.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const generated = (name, ...args) => ({ name, text: lodestar("generate", ...args) });

function report(what, value, unit, target) {
  console.log(`${what}: ${value.toFixed(unit === "ms" ? 0 : 2)} ${unit} (at most ${target})`);
  if (value > target) process.exitCode = 1;
}

/** From the start of loading until the first search is drawn, and a stroke would be taken. */
async function opening(browser) {
  const context = await browser.createBrowserContext();
  const newPage = async () => {
    const page = await context.newPage();
    await page.evaluateOnNewDocument(() => {
      const look = () => {
        const isUsable =
          document.querySelector("#tools input") && document.querySelector("#verdict .optimal");
        if (isUsable) window.usableAt = performance.now();
        else requestAnimationFrame(look);
      };
      look();
    });
    return page;
  };
  const user = await Driver.open({ newPage });
  const time = await user.until(() => window.usableAt);
  await context.close();
  return time;
}

/** From each move of the pointer until the new search has been drawn. */
async function drag(user, algorithm) {
  const file = generated("map.txt", "grid", "--size=100x100", "--density=0.2", "--roughness=0.5");
  await user.begin({ file, method: { algorithm } });
  await user.verdict(/Cost/);
  const { page } = user;
  const moves = [];
  await page.mouse.move(...(await user.cell([30, 50], [100, 100])));
  await page.mouse.down();
  for (let x = 31; x < 56; x++) {
    const place = await user.cell([x, 50], [100, 100]);
    await page.evaluate(() => {
      const verdict = document.getElementById("verdict");
      window.redrawn = new Promise((resolve) => {
        const measure = async ({ timeStamp }) => {
          await new Promise((done) => setTimeout(done));
          // A wall that was there already changes nothing.
          if (!window.wasBusy) return resolve(null);
          while (verdict.ariaBusy === "true") await new Promise((done) => setTimeout(done, 1));
          requestAnimationFrame(() => resolve(performance.now() - timeStamp));
        };
        const note = (event) => {
          window.wasBusy = verdict.ariaBusy === "true";
          measure(event);
        };
        addEventListener("pointermove", note, { once: true });
      });
    });
    await page.mouse.move(...place);
    moves.push(await page.evaluate(() => window.redrawn));
  }
  await page.mouse.up();
  return median(moves.filter(Boolean));
}

/** The engine's own time for the search, over that of the command on one thread. */
async function searchRatio(user, file, method) {
  writeFileSync(join(folder, file.name), file.text);
  const [own, native] = [[], []];
  for (let round = 0; round < 3; round++) {
    await user.begin({ file, method });
    const record = JSON.parse(await user.sees("#record", /search_seconds/));
    own.push(record.search_seconds);
    native.push((await user.runCommand("--threads 1")).search_seconds);
  }
  console.log(
    `  ${median(own).toFixed(3)} s in the page, ${median(native).toFixed(3)} s in the command`,
  );
  return median(own) / median(native);
}

const browser = await launch();
const openings = [];
for (let round = 0; round < 3; round++) openings.push(await opening(browser));
report("Usable after opening", median(openings), "ms", 1000);

const user = await Driver.open(browser);
for (const algorithm of ["astar", "dijkstra"])
  report(`A drag on a 100×100 map with ${algorithm}`, await drag(user, algorithm), "ms", 50);

await user.tab("Share");
const board = generated("board.txt", "tiles", "--size=4x4", "--depth=44");
// With a node limit no search is solved, so no sweep runs beside the next.
for (const [what, file, method] of [
  ["A* on a 15-puzzle", board, { heuristic: "misplaced", "node-limit": "1000000" }],
  [
    "IDA* on a 15-puzzle",
    { name: "korf.txt", text: "14 13 15 7 11 12 9 5 6 0 2 1 4 8 3 10" },
    { algorithm: "idastar", heuristic: "manhattan", "node-limit": "10000000" },
  ],
  [
    "Dijkstra on a 1000×1000 map",
    generated("large.txt", "terrain", "--size=1000x1000"),
    { algorithm: "dijkstra", "node-limit": "900000" },
  ],
  [
    "A* on Sokoban",
    sample("sokoban", "depot.xsb"),
    { heuristic: "manhattan", "node-limit": "50000" },
  ],
]) {
  report(what, await searchRatio(user, file, method), "times native", 2.5);
}
await browser.close();
