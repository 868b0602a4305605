// A field for typing a move, in any spelling.
import { describe, extend } from "./api.js";
import { el } from "./dom.js";
import { onKeys } from "./keys.js";
import { messageOf } from "./notices.js";

/** @import { Line } from "./types.js" */

/**
 * @param {() => Line | string} current The game so far, or the reason why no move may be made.
 * @param {(move: string) => void} onMove
 * @param {AbortSignal} signal
 */
export function moveBox(current, onMove, signal) {
  const input = el("input", {
    "aria-label": "Type a move",
    placeholder: "Type a move, as in Wd4,a1",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  const complaint = el("p", { class: "error", role: "alert" });
  const submit = async () => {
    const line = current();
    if (typeof line === "string") throw new Error(line);
    const { last, before } = await describe(extend(line, input.value), signal);
    if (!last || before !== (await describe(line, signal)).position)
      throw new Error("that is not a move");
    if (JSON.stringify(current()) !== JSON.stringify(line)) return;
    input.value = "";
    onMove(last);
  };
  input.addEventListener("keydown", ({ key }) => {
    complaint.textContent = "";
    if (key === "Escape") input.blur();
    if (key === "Enter") submit().catch((error) => (complaint.textContent = messageOf(error)));
  });
  onKeys({ "/": () => input.focus() }, signal);
  return el("div", { class: "move-box" }, input, complaint);
}
