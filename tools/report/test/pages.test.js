import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { drawn, folder, launch, lodestar, open, outputOf, root } from "./browser.js";

const samples = {
  grid: join(root, "puzzles/grid/samples/swamp.txt"),
  tour: join(root, "puzzles/grid/samples/dots.lay"),
  tiles: join(root, "puzzles/tiles/samples/eight.txt"),
  sokoban: join(root, "puzzles/sokoban/samples/depot.xsb"),
  graph: join(root, "puzzles/graph/samples/bus.dot"),
};
const pagePath = join(folder, "page.html");
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

// Runs a command, and checks its page, which must show no fault and fit a phone.
async function withPage(args, check, run = lodestar) {
  const isLesson = args[0] === "lesson";
  const output = run(...args, "--html", pagePath, ...(isLesson ? [] : ["--format", "json"]));
  const records = isLesson ? [] : output.trim().split("\n").map(JSON.parse);
  const { page, faults } = await open(browser, pagePath);
  await check(page, records, output);
  await page.setViewportSize({ width: 360, height: 740 });
  await drawn(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(faults, []);
  await page.close();
}

function drawing(page) {
  return page
    .locator(".player .panels")
    .first()
    .evaluate((stage) =>
      [...stage.querySelectorAll("canvas, svg")]
        .map((one) => one.toDataURL?.() ?? one.outerHTML)
        .join(),
    );
}

const grouped = (number) => number.toLocaleString("en");
const status = (page) => page.locator(".status").first().textContent();

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

for (const [puzzle, path] of Object.entries(samples)) {
  test(`solve plays ${puzzle} step by step, to the record's counts`, () =>
    withPage(["solve", path, "--algorithm", "astar"], async (page, [record]) => {
      const totals = await page.locator(".totals").textContent();
      assert.ok(
        totals.includes(
          `Cost ${record.cost}; ${grouped(record.expanded)} expanded, ${grouped(record.generated)} generated`,
        ),
      );
      await page.keyboard.press("Home");
      assert.match(await status(page), /^Expanded 0 of/);
      const seen = new Set();
      for (let step = 0; step < 3; step++) {
        await page.keyboard.press("ArrowRight");
        seen.add(await drawing(page));
      }
      assert.equal(seen.size, 3);
      await page.getByLabel("Step back").click();
      assert.match(await status(page), /^Expanded 2 of/);
      assert.ok(seen.has(await drawing(page)));

      // The step that takes the goal comes after as many expansions as the engine counted.
      await page.getByLabel("Step", { exact: true }).fill(`${record.expanded + 1}`);
      const count = grouped(record.expanded);
      assert.ok(
        (await status(page)).startsWith(`Expanded ${count} of ${count}; goal at g ${record.cost},`),
      );
    }));
}

test("it plays and pauses, shows numbers on hover, and has a dark theme", () =>
  withPage(["solve", samples.grid], async (page) => {
    await page.locator("canvas").hover({ position: { x: 5, y: 5 } });
    assert.equal(await page.locator("#tip").textContent(), "0,0: g 0, h 16, f 16 (closed)");
    const light = await drawing(page);
    await page.getByText("Light or dark").click();
    assert.notEqual(await drawing(page), light);
    await page.getByLabel("Play or pause").click();
    await page.getByText("Expanded 2 of").waitFor();
    await page.getByLabel("Play or pause").click();
    assert.equal(await page.getByLabel("Play or pause").textContent(), "Play");
  }));

test("a graph has its open list beside it", () =>
  withPage(["solve", samples.graph], async (page) => {
    await page.getByLabel("Step", { exact: true }).fill("1");
    assert.deepEqual(await page.locator(".waiting td:first-child").allTextContents(), [
      "St1",
      "St2",
      "St10",
    ]);
  }));

test("a puzzle of one's own is drawn as it prints", () =>
  withPage(
    ["solve", file("lot.txt", "XXB.\n..B.\n....\n")],
    async (page) => {
      const lastBoard = () => page.locator(".printed").last().locator("text").allTextContents();
      assert.deepEqual(await lastBoard(), ["..XX", "..B.", "..B."]);
      await page.keyboard.press("Home");
      await page.keyboard.press("ArrowRight");
      const board = page.locator(".printed").first().locator("text");
      assert.deepEqual(await board.allTextContents(), ["XXB.", "..B.", "...."]);
    },
    (...args) => outputOf(join(root, "build/examples/rush-hour"), ...args),
  ));

test("IDA* starts anew for each bound", () =>
  withPage(["solve", samples.graph, "--algorithm", "idastar"], async (page, [record]) => {
    assert.ok(
      (await status(page)).startsWith(`Expanded ${record.expanded} of ${record.expanded}; goal`),
    );
  }));

test("compare has one timeline, and a chart that saves as SVG", () =>
  withPage(
    ["compare", samples.grid, "--heuristic", "zero", "--heuristic", "manhattan"],
    async (page, records) => {
      const counts = async () =>
        (await page.locator(".status").allTextContents()).map((text) => Number(text.split(" ")[1]));
      assert.deepEqual(
        await counts(),
        records.map((record) => record.expanded),
      );
      await page.getByLabel("Step", { exact: true }).fill("5");
      assert.deepEqual(await counts(), [5, 5]);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText("Save SVG").click(),
      ]);
      const saved = readFileSync(await download.path(), "utf8");
      assert.match(saved, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
      assert.ok(saved.includes(`zero: ${records[0].expanded} at`) && !saved.includes("var(--"));
    },
  ));

test("the sweep's slider redraws the search at each weight", () =>
  withPage(["sweep", samples.graph, "--weights", "1,2"], async (page, [record]) => {
    assert.equal(await page.getByText(`breaks at ${record.breaks_at}`, { exact: true }).count(), 2);
    const seen = new Set();
    for (const [stop, run] of [
      ["0", record.runs[0]],
      ["2", record.runs[1]],
    ]) {
      await page.getByLabel("Weight").fill(stop);
      assert.ok(
        (await page.locator(".totals").textContent()).startsWith(
          `Cost ${run.cost}; ${run.expanded} expanded`,
        ),
      );
      seen.add(await drawing(page));
    }
    assert.equal(seen.size, 2);
  }));

test("audit plots h against the true cost, and maps the overestimates", () =>
  withPage(["audit", samples.grid, "--heuristic", "2*manhattan"], async (page, [record]) => {
    assert.ok(
      (await page.locator("main").textContent()).includes(
        `on ${record.overestimates} of the states`,
      ),
    );
    assert.equal(await page.locator(".chart").getByText("h = h*", { exact: true }).count(), 1);
    await page.locator(".heatmap canvas").hover({ position: { x: 5, y: 5 } });
    assert.equal(await page.locator("#tip").textContent(), "0,0: h 32, true cost 16");
  }));

test("audit draws a witness as boards", () =>
  withPage(
    ["audit", samples.tiles, "--heuristic", "manhattan-with-blank"],
    async (page, [record]) => {
      const tiles = await page.locator(".frame.pointed").first().locator("text").allTextContents();
      assert.deepEqual(tiles.map(Number), record.witness.state.filter(Boolean));
    },
  ));

test("explain draws both paths", () =>
  withPage(["explain", samples.graph, "--weight", "2"], async (page, [record]) => {
    for (const [name, moves] of [
      ["path", record.solution],
      ["optimal", record.optimal_solution],
    ]) {
      const shape = await page.locator(`path[stroke="var(--${name})"]`).getAttribute("d");
      assert.equal(shape.match(/M/g).length, moves.length);
    }
  }));

test("names and titles stay text", async () => {
  const name = "</script><img src=x onerror=alert(1)>'";
  await withPage(
    ["solve", file("names.dot", `digraph { start = "${name}"; goal = b; "${name}" -> b }`)],
    async (page) => {
      assert.ok((await page.locator("h2").textContent()).includes(name));
      assert.equal(await page.locator("img").count(), 0);
    },
  );
  await withPage(
    ["solve", file("title.xsb", "#####\n#@$.#\n#####\nTitle: <!--<script>\x1b[31m /*script*/\n")],
    async (page) => {
      assert.ok(
        (await page.locator("h2").textContent()).includes("<!--<script>\uFFFD[31m /*script*/"),
      );
    },
  );
});

test("a long search is cut, says so and keeps its totals", () => {
  const map = file("large.txt", lodestar("generate", "terrain", "--size", "700x700"));
  return withPage(["solve", map, "--algorithm", "dijkstra"], async (page, [record]) => {
    assert.match(
      await page.locator(".notice").textContent(),
      /Only the first 200,0\d\d of [\d,]+ events/,
    );
    assert.ok((await status(page)).includes(`of ${grouped(record.expanded)};`));
    assert.ok(statSync(pagePath).size < 20e6);
  });
});

for (const name of [
  "terrain",
  "face-off",
  "open-and-closed",
  "admissibility",
  "weights",
  "consistency",
  "pattern-databases",
]) {
  test(`the lesson ${name} has a search to step through`, () =>
    withPage(["lesson", name], async (page, _, text) => {
      assert.equal(await page.locator("h2").first().textContent(), text.split("\n")[0]);
      const first = await drawing(page);
      await page.getByLabel("Step", { exact: true }).first().fill("2");
      assert.notEqual(await drawing(page), first);
    }));
}
