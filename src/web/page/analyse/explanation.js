// Explains a winning line while it is stepped through: in words, and with its plan on the board.
import { ask } from "../core/connection.js";
import { el, fill, svg } from "../core/dom.js";

/** @import { Plan } from "../board/marks.js" */
/** @import { Stage } from "../board/stage.js" */
/** @import { Line } from "../core/types.js" */

/**
 * @typedef {object} Combination As in docs/review.md.
 * @property {string} text
 * @property {string[]} themes
 * @property {(Plan & { move: string, text: string })[]} steps
 */

/** @param {string} theme As files spell it. */
export function themeText(theme) {
  return theme.replaceAll("-", " ");
}

/** @param {string} kind */
function keyFor(kind) {
  const swatch = svg("circle", { class: `plan ${kind}`, r: 1 });
  return el("span", {}, svg("svg", { viewBox: "-1 -1 2 2", "aria-hidden": "true" }, swatch), kind);
}

export class Explanation {
  root = el("div", { class: "explanation", "aria-live": "polite" });
  /** @type {{ before: string[], combination: Combination } | undefined} */
  #subject;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /**
   * @param {Line} from
   * @param {string[]} line It ends with the win.
   * @param {AbortSignal} signal
   */
  async take(from, line, signal) {
    const combination = await ask("explain", { ...from, line }, signal);
    this.#subject = { before: from.moves ?? [], combination };
  }

  clear() {
    this.#subject = undefined;
    fill(this.root);
  }

  /** @param {string[]} moves Those that lead to the position on the board. */
  draw(moves) {
    const { before = [], combination } = this.#subject ?? {};
    const all = [...before, ...(combination?.steps.map(({ move }) => move) ?? [])];
    const played = moves.length - before.length;
    if (!combination || played < 0 || moves.some((move, index) => move !== all[index]))
      return fill(this.root);
    const { text, themes, steps } = combination;
    const [last, plan] = [steps[played - 1], steps[played] ?? steps[played - 1]];
    this.stage.markPlan(plan);
    fill(
      this.root,
      last && el("p", {}, el("b", {}, last.move), ` ${last.text}`),
      el(
        "p",
        { class: "help" },
        keyFor("target"),
        plan.moat.length > 0 && keyFor("moat"),
        ...themes.map((theme) => el("span", { class: "tag estimated" }, themeText(theme))),
      ),
      el("p", {}, text),
    );
  }
}
