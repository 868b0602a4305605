// Messages at the top of the page.
import { byId, el } from "./dom.js";

/** @import { Child } from "./dom.js" */

const BRIEF_MS = 3000;

/** @type {Map<string, HTMLElement>} */
const shown = new Map();
let briefTimer = 0;

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * Shows a notice, in place of the last one on its topic.
 * @param {string} topic
 * @param {Child[]} children
 */
export function notify(topic, ...children) {
  const notice = el("div", { class: `notice ${topic}` }, ...children);
  if (shown.get(topic)?.textContent === notice.textContent) return;
  withdraw(topic);
  shown.set(topic, notice);
  byId("notices").append(notice);
}

/**
 * @param {string} topic
 * @param {string} text
 * @param {Child[]} buttons
 */
export function notifyUntilDismissed(topic, text, ...buttons) {
  const dismiss = el("button", { onclick: () => withdraw(topic) }, "Dismiss");
  notify(topic, el("span", {}, text), ...buttons, dismiss);
}

/** @param {string} text */
export function mention(text) {
  notify("brief", text);
  clearTimeout(briefTimer);
  briefTimer = setTimeout(() => withdraw("brief"), BRIEF_MS);
}

/** @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error Work that was called off is no failure, and is passed over. */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  notifyUntilDismissed("failure", messageOf(error));
}

/**
 * @param {string} text
 * @param {string} what
 */
export function copy(text, what) {
  navigator.clipboard.writeText(text).then(() => mention(`${what} copied`), report);
}
