// Drives build-web/playground.html as a user would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { drawn, open, outputOf, root } from "../../report/test/browser.js";

export const PAGE = join(root, "build-web/playground.html");
export const PHONE = { width: 390, height: 844, hasTouch: true };
const PATIENCE = { timeout: Number(process.env.TEST_PATIENCE_MS ?? 120_000), polling: 30 };

export const samplePath = (puzzle, name) => join(root, "puzzles", puzzle, "samples", name);
export const sample = (puzzle, name) => ({
  name,
  text: readFileSync(samplePath(puzzle, name), "utf8"),
});

/** Written from the manual, and not by the page's own code. */
export function fragment({ file, files = [file], method = {}, ...rest }) {
  const work = {
    files,
    reading: {},
    methods: [{ algorithm: "astar", ...method }],
    code: "",
    step: 0,
    ...rest,
  };
  return `#v1.${gzipSync(JSON.stringify(work)).toString("base64url")}`;
}

export class Driver {
  /** @param context A browser, or one of its contexts. */
  static async open(context, viewport, path = PAGE) {
    const driver = Object.assign(new Driver(), await open(context, path, viewport));
    await driver.page.waitForSelector(".ready", PATIENCE);
    return driver;
  }

  /**
   * Waits for a function or an expression to have a true value in the page, and gives it. Unlike in
   * `waitForFunction`, one look ends before the next begins, so none scrolls after the last.
   */
  async until(look, ...values) {
    const end = Date.now() + PATIENCE.timeout;
    for (; Date.now() < end; await setTimeout(PATIENCE.polling)) {
      const found = await this.page.evaluate(look, ...values);
      if (found) return found;
    }
    assert.fail(`nothing came of ${look} ${values}`);
  }

  /** Waits for the text of the matching elements to match, and gives it. */
  async sees(selector, pattern) {
    const matching = (selector, source) => {
      const texts = [...document.querySelectorAll(selector)].map((one) => one.textContent);
      return new RegExp(source, "s").test(texts.join("\n")) && texts;
    };
    // After a wait in vain, the failure shows the text that is there instead.
    const texts = this.until(matching, selector, pattern.source).catch(() => this.texts(selector));
    const text = (await texts).join("\n");
    assert.match(text, new RegExp(pattern.source, "s"));
    return text;
  }

  texts(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((one) => one.textContent);
    return this.page.evaluate(read, selector);
  }

  /**
   * Waits for an element, and gives what `act` makes of it. Puppeteer's own `$eval`, `click`,
   * `focus` and `select` find it in one step and use it in the next, when it may have been redrawn.
   */
  async on(selector, act, ...values) {
    const once = `(() => {
      const element = document.querySelector(${JSON.stringify(selector)});
      return element && [(${act})(element, ...${JSON.stringify(values)})];
    })()`;
    return (await this.until(once))[0];
  }

  value(name) {
    return this.on(`[name="${name}"]`, (box) => box.value);
  }

  focus(selector) {
    return this.on(selector, (element) => element.focus());
  }

  choose(name, value) {
    const pick = (menu, value) => {
      menu.value = value;
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return this.on(`[name="${name}"]`, pick, value);
  }

  /** The verdict on the work as it is now. */
  async verdict(pattern) {
    const text = await this.sees('#verdict[aria-busy="false"]', pattern);
    await this.until(() => !document.querySelector("#waiting .pending"));
    await drawn(this.page);
    return text;
  }

  async follow(hash) {
    await this.page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, hash);
  }

  /** Follows a link to this work, and waits until its search has begun. */
  async begin(work) {
    await this.page.waitForSelector("#tools > *", PATIENCE);
    await this.on("#verdict", (verdict) => {
      // A key ends the opening, which would change the verdict too.
      dispatchEvent(new KeyboardEvent("keydown"));
      verdict.dataset.old = "yes";
      const observer = new MutationObserver(() => delete verdict.dataset.old);
      observer.observe(document.getElementById("tools"), { childList: true });
    });
    await this.follow(fragment(work));
    await this.until(() => !document.querySelector("#verdict[data-old]"));
  }

  /** Clicks the button, tool or fold with this text, and holds it for `delay` milliseconds. */
  click(text, within = "body", delay = 0) {
    return this.clickOn(`${within} :is(button, summary, .segments label)`, text, delay);
  }

  /** Clicks the first match whose text starts so, once it stands still and nothing covers it. */
  async clickOn(selector, text = "", delay = 0) {
    const aim = async (selector, text) => {
      const find = () =>
        [...document.querySelectorAll(selector)].find(
          (one) =>
            one.textContent.startsWith(text) && one.checkVisibility({ visibilityProperty: true }),
        );
      const middle = () => {
        const box = find()?.getClientRects()[0];
        return box && [box.left + box.width / 2, box.top + box.height / 2];
      };
      const point = middle();
      if (!point) return null;
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      if (`${middle()}` !== `${point}`) return null;
      if (find().contains(document.elementFromPoint(...point))) return point;
      find().scrollIntoView({ block: "center" });
      return null;
    };
    await this.page.mouse.click(...(await this.until(aim, selector, text)), { delay });
  }

  tab(name) {
    return this.click(name, "nav");
  }

  /** Replaces the text of a box. */
  async type(name, text) {
    await this.on(`[name="${name}"]`, (box) => {
      box.focus();
      box.select();
    });
    await this.page.keyboard.type(text);
  }

  /** The same at once, as by pasting. */
  fill(name, text) {
    const put = (box, text) => {
      box.value = text;
      box.dispatchEvent(new Event("input"));
    };
    return this.on(`[name="${name}"]`, put, text);
  }

  async enter(name, text) {
    await this.type(name, text);
    await this.press("Enter");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The middle of a cell, in a picture of so many columns and rows. */
  cell([x, y], [columns, rows]) {
    return this.pointIn(
      "#surface :is(canvas, .stage > svg > rect)",
      (x + 0.5) / columns,
      (y + 0.5) / rows,
    );
  }

  pointIn(selector, across = 0.5, down = 0.5) {
    const measure = (element, across, down) => {
      element.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = element.getBoundingClientRect();
      return [Math.round(left + across * width), Math.round(top + down * height)];
    };
    return this.on(selector, measure, across, down);
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 3 });
    await mouse.up();
  }

  /** Drops or pastes files of these names and bytes, or else text. */
  hand(how, files, text = "") {
    const deliver = (how, files, text) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
      if (text) data.setData("text/plain", text);
      const event = new Event(how, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(
        Object.assign(event, { dataTransfer: data, clipboardData: data }),
      );
    };
    return this.page.evaluate(
      deliver,
      how,
      files.map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
      text,
    );
  }

  /** The record of the command that the open Share panel shows, run by a shell. */
  async runCommand(flags = "") {
    const [command] = await this.texts("#command");
    const program = process.env.LODESTAR ?? join(root, "build/lodestar");
    return JSON.parse(
      outputOf(
        "sh",
        "-c",
        `${command.replace("lodestar", '"$0"')} --format json ${flags}`,
        program,
      ),
    );
  }

  /** The puzzle's text, from the Puzzle panel. */
  async puzzleText() {
    await this.tab("Puzzle");
    const text = await this.value("text");
    await this.tab("Puzzle");
    return text;
  }
}
