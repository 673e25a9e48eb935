// Form controls.

import { html } from "../../report/page/dom.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} name Of a flag, without its dashes. */
export function optionLabel(name) {
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * A button that is named by its text.
 * @param {string} text
 * @param {() => void} act
 */
export function action(text, act, className = "") {
  const element = html("button", { type: "button", class: className }, text);
  element.addEventListener("click", act);
  return element;
}

/** @param {(Node | string)[]} children */
export const row = (...children) => html("div", { class: "row" }, ...children);
/** @param {(Node | string)[]} children */
export const note = (...children) => html("p", { class: "note" }, ...children);

/**
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export function fold(title, ...children) {
  return html("details", {}, html("summary", {}, title), ...children);
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export function labelled(text, control, help = "") {
  const name = html("span", {}, text);
  return html("label", { class: "field" }, name, control, help && html("small", {}, help));
}

/**
 * @param {string} name
 * @param {[value: string, text: string][]} entries
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function menu(name, entries, value, choose) {
  const options = entries.map(([value, text]) => html("option", { value }, text));
  const element = html("select", { name }, ...options);
  element.value = value;
  element.addEventListener("change", () => choose(element.value));
  return element;
}

export const AS_TYPED = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

/**
 * @param {string} name
 * @param {string} value
 * @param {(value: string) => void} enter
 */
export function textBox(name, value, enter, placeholder = "") {
  const element = html("input", { type: "text", name, value, placeholder, ...AS_TYPED });
  element.addEventListener("input", () => element.classList.add("typing"));
  element.addEventListener("change", () => {
    element.classList.remove("typing");
    enter(element.value.trim());
  });
  return element;
}

/**
 * @param {string} name
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} set
 */
export function checkBox(name, isOn, set) {
  const element = html("input", { type: "checkbox", name });
  element.checked = isOn;
  element.addEventListener("change", () => set(element.checked));
  return element;
}

/**
 * One of several, as a row of buttons.
 * @template {string} T
 * @param {string} name
 * @param {T[]} texts
 * @param {T} chosen
 * @param {(text: T) => void} choose
 */
export function segments(name, texts, chosen, choose) {
  const items = texts.map((text) => {
    const input = html("input", { type: "radio", name, value: text });
    input.checked = text === chosen;
    input.addEventListener("change", () => choose(text));
    return html("label", {}, input, text);
  });
  return html("div", { class: "segments", role: "radiogroup", "aria-label": name }, ...items);
}

/**
 * The control for a row of the engine's table of options. An empty one leaves the option out.
 * @param {OptionRow} option
 * @param {Options} options
 * @param {(changes: Record<string, string | undefined>) => void} set
 */
export function optionField({ name, form, help, choices }, options, set) {
  const value = options[name];
  /** @param {string} text */
  const enter = (text) => set({ [name]: text || undefined });
  /** @type {[string, string][]} */
  const entries = [["", "default"], ...choices.map((choice) => twice(choice))];
  const control = !form
    ? checkBox(name, value !== undefined, (isOn) => set({ [name]: isOn ? "" : undefined }))
    : form.includes("|")
      ? menu(name, entries, value ?? "", enter)
      : textBox(name, value ?? "", enter, form);
  return labelled(optionLabel(name), control, help.replaceAll(/(?<= )--(?=[a-z])/g, ""));
}

/**
 * @param {string} text
 * @returns {[string, string]}
 */
export function twice(text) {
  return [text, text];
}

/**
 * Replaces an element's children, and keeps the focus, the caret and the open folds where they were.
 * @param {HTMLElement} element
 * @param {(Node | string)[]} children
 */
export function refill(element, ...children) {
  const old = /** @type {HTMLInputElement} */ (document.activeElement);
  const namesakes = () =>
    [...element.querySelectorAll("input, select, textarea, button, summary")].filter(
      (control) => control.getAttribute("name") === old.getAttribute("name"),
    );
  const focused = namesakes().indexOf(old);
  const { selectionStart, selectionEnd } = old;
  const open = [...element.querySelectorAll("details")].map((details) => details.open);
  element.replaceChildren(...children);
  for (const [i, details] of element.querySelectorAll("details").entries())
    details.open ||= open[i];
  const now = /** @type {HTMLInputElement | undefined} */ (namesakes()[focused]);
  now?.focus({ preventScroll: true });
  if (typeof selectionStart === "number") now?.setSelectionRange(selectionStart, selectionEnd);
}

/**
 * Gives a function that has `show` redraw the element, if it is in view. That waits while one of its
 * controls is pressed, open or half typed, since a new control would lose the click or the text. So
 * a control may outlast a change, and must read the work when it acts.
 * @param {HTMLElement} element
 * @param {() => void} show
 */
export function redrawing(element, show, milliseconds = 0) {
  const redraw = debounced(milliseconds, () => {
    // Within :is, a browser that does not know :open passes over it.
    if (element.querySelector(":is(:active, select:open, .typing:focus)")) redraw();
    else if (element.isConnected) show();
  });
  return redraw;
}

/**
 * Runs `act` once the calls have paused.
 * @param {number} milliseconds
 * @param {() => void} act
 */
export function debounced(milliseconds, act) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}
