// Runs the command, and opens the pages that it writes in Chromium.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "lodestar-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string[]} args */
export function lodestar(...args) {
  return outputOf(process.env.LODESTAR ?? join(root, "build/lodestar"), ...args);
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, ...args) {
  const run = spawnSync(program, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.error) throw run.error;
  if (![0, 3, 4, 5].includes(run.status)) throw new Error(run.stderr);
  return run.stdout;
}

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((place) => join(place, "chromium"))
    .find(existsSync);
  if (!executablePath) throw new Error("there is no chromium on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** @param {import("playwright-core").Page} page */
export function drawn(page) {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
}

/**
 * `faults` gathers console errors, dialogs and requests for anything but the page itself.
 * @param {import("playwright-core").Browser} browser
 * @param {string} path
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(browser, path, options = {}) {
  const page = await browser.newPage(options);
  const address = pathToFileURL(path).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => {
    if (request.url() !== address && !request.url().startsWith("data:")) faults.push(request.url());
  });
  await page.goto(address);
  await drawn(page);
  return { page, faults };
}
