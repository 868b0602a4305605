// Messages at the top of the page.
import { byId, el } from "./dom.js";

/** @import { Child } from "./dom.js" */

const BRIEF_MS = 2000;

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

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

/** @param {string} text */
export function mention(text) {
  notify("brief", text);
  setTimeout(() => withdraw("brief"), BRIEF_MS);
}

/** @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error Work that was called off is no failure, and is passed over. */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const dismiss = el("button", { onclick: () => withdraw("failure") }, "Dismiss");
  notify("failure", el("span", {}, messageOf(error)), dismiss);
}

/**
 * @param {string} text
 * @param {string} what
 */
export function copy(text, what) {
  navigator.clipboard.writeText(text).then(() => mention(`${what} copied`), report);
}
