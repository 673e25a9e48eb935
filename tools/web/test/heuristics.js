// Heuristics that the user writes, or that come in a link.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { Driver, fragment, PAGE, sample } from "./driver.js";
import { browser, scenario } from "./session.js";

const MAZE = sample("grid", "maze.txt");
const OPEN = { file: { name: "open.txt", text: "S...\n....\n...G\n" } };
const withCode = (code) => ({ file: MAZE, method: { heuristic: "command" }, code });

scenario("an expression is audited as it is typed", OPEN, async (user, page) => {
  await user.tab("Heuristic");
  await user.type("expression", "manhattan");
  await user.sees("#audit:not([aria-busy])", /Admissible: proved.*Consistent: proved/);
  await page.keyboard.type("+");
  await user.sees("#audit .fault", /heuristic/);
  await page.keyboard.type("chebyshev");
  await user.sees("#audit", /Admissible: refuted.*h is 2, but . reaches the goal at a cost of 1/);
  await user.sees("#surface h3", /^Where h overestimates$/);
  await user.click("Show the search");
  await user.sees("#surface h3", /^astar with/);
  await user.verdict(/at most 2 times/);
});

scenario(
  "JavaScript is audited, its faults are named, and an endless loop is stopped",
  OPEN,
  async (user) => {
    await user.tab("Heuristic");
    await user.click("JavaScript");
    await user.sees("#audit", /Admissible: proved/);
    await user.type("code", "state[1] === 0 ? 9 : 0");
    await user.sees("#audit", /Admissible: refuted.* on 4 of the states/);
    for (const [code, value] of [
      ["function h(state, problem) { return -2; }", -2],
      ["// return it\n-3; // so", -3],
      ["const a = -4; const h = () => a;", -4],
    ]) {
      await user.fill("code", code);
      await user.verdict(new RegExp(`gives ${value} for`));
    }
    await user.type("code", "return 'x'");
    await user.verdict(/gives "x" for the state \[0,0\]/);
    await user.type("code", "return (");
    await user.verdict(/SyntaxError/);
    await user.type("code", "for (;;); return 0");
    await user.click("Stop", "#verdict");
    await user.verdict(/Stopped/);
    await user.type("code", "0");
    await user.verdict(/Cost 5 /);
  },
);

for (const [puzzle, name] of [
  ["tiles", "two_by_four.txt"],
  ["sokoban", "first_steps.xsb"],
  ["graph", "bus.dot"],
  ["grid", "dots.lay"],
]) {
  scenario(
    `the first code for ${name} is admissible`,
    { file: sample(puzzle, name) },
    async (user) => {
      await user.tab("Heuristic");
      await user.click("JavaScript");
      await user.sees("#audit:not([aria-busy])", /Admissible: proved.*heuristic 'command'/);
    },
  );
}

scenario(
  "code in a link runs only after a click, even after a reload",
  { ...withCode("throw 'it ran'; return 0"), mayRun: true },
  async (user, page) => {
    for (const isReloaded of [false, true]) {
      if (isReloaded) await page.reload();
      await user.verdict(/This link has a heuristic/);
      await user.tab("Why");
      await user.sees("#explanation", /has not been run/);
      await user.tab("Heuristic");
      await user.sees("#audit", /has not been run/);
    }
    await user.click("Run this code");
    await user.verdict(/fails on the state.*it ran/);
  },
);

scenario(
  "a stop that comes with a change is the last word",
  withCode("for (;;); return 0"),
  async (user) => {
    await user.click("Run this code");
    await user.sees("#verdict", /Searching/);
    await user.on("#weight", (slider) => {
      slider.value = 2;
      slider.dispatchEvent(new Event("input"));
      document.querySelector("#verdict button").click();
    });
    await user.verdict(/Stopped/);
  },
);

scenario(
  "code cannot change the searches that come after it",
  withCode("self.postMessage = () => {}; return 0"),
  async (user) => {
    await user.click("Run this code");
    await user.sees("#verdict", /Searching/);
    await user.tab("Method");
    await user.choose("heuristic", "manhattan");
    await user.verdict(/✓Cost/);
  },
);

// The mock server is also the page's host, so that the page has an origin with storage.
test("code in a link reaches neither the network nor the page's storage", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Content-Type", request.url === "/" ? "text/html" : "text/javascript");
    response.end(request.url === "/" ? readFileSync(PAGE) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const context = await browser.createBrowserContext();
  t.after(() => context.close().then(() => server.close()));
  const host = `127.0.0.1:${server.address().port}`;
  // It reports in place of the engine, once every attempt is over.
  const code = `
    const attempts = {
      fetch: () => fetch("http://${host}/fetch"),
      request: () => { const r = new XMLHttpRequest(); r.open("GET", "http://${host}/xhr", false); r.send(); },
      script: () => importScripts("http://${host}/script"),
      module: () => import("http://${host}/module"),
      socket: () => new Promise((ok, no) => Object.assign(new WebSocket("ws://${host}/ws"), { onopen: ok, onerror: no })),
      worker: () => new Promise((ok, no) => {
        const inner = "fetch('http://${host}/inner').then(() => postMessage(1), () => postMessage(0))";
        Object.assign(new Worker("data:text/javascript," + inner), { onmessage: (m) => (m.data ? ok() : no()), onerror: no });
      }),
      local: () => localStorage.length,
      database: () => new Promise((ok, no) => Object.assign(indexedDB.open("x"), { onsuccess: ok, onerror: no })),
      cache: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      nothing: () => {},
    };
    const send = self.postMessage.bind(self);
    self.postMessage = () => {};
    self.tried ??= Promise.all(Object.entries(attempts).map(([name, attempt]) =>
      (async () => attempt())().then(() => name, () => ""))).then((names) =>
      send({ crash: "reached: " + names.join("") + "; origin: " + origin }));
    return 0;`;
  const user = Object.assign(new Driver(), { page: await context.newPage() });
  await user.page.goto(`http://${host}/${fragment(withCode(code))}`, { timeout: 120_000 });
  await user.click("Run this code");
  await user.verdict(/reached: nothing; origin: null/);
  assert.deepEqual(asked, ["/"]);
});
