// The list of moves with its variations, and the buttons and keys that step through it.
import { assign, el, fill } from "./dom.js";
import { onKeys } from "./keys.js";
import { resultText } from "./notation.js";
import { button, iconButton } from "./widgets.js";

/** @import { MoveNode } from "./tree.js" */
/** @typedef {{ mark: string, grade: string, text: string, better: string[] }} Note */

/**
 * Such as "3." for the first player's move, and "3…" for the second's.
 * @param {number} index Plies before the move, counting one if the second player started.
 */
function moveNumber(index) {
  return `${Math.floor(index / 2) + 1}${index % 2 ? "…" : "."}`;
}

export class MoveList {
  root = el("div", { class: "moves", role: "group", "aria-label": "Moves" });
  /** @type {Map<MoveNode, Note>} */
  notes = new Map();
  names = ["Player 1", "Player 2"];
  /** @type {((from: MoveNode, moves: string[]) => void) | undefined} Shows the better line of a note. */
  onLine;
  /** @type {MoveNode | undefined} */
  #cursor;
  /** @type {HTMLElement | undefined} */
  #current;
  #offset = 0;

  /**
   * @param {(node: MoveNode) => void} onSelect
   * @param {AbortSignal} signal
   */
  constructor(onSelect, signal) {
    this.onSelect = onSelect;
    /** @param {(node: MoveNode) => MoveNode | undefined} choose */
    const step = (choose) => () => {
      const node = this.#cursor && choose(this.#cursor);
      if (node && node !== this.#cursor) onSelect((this.#cursor = node));
    };
    /** @param {number} by */
    const aside = (by) =>
      step((node) => node.parent?.children[node.parent.children.indexOf(node) + by]);
    const keys = {
      Home: step((node) => node.path()[0]?.parent),
      ArrowLeft: step((node) => node.parent),
      ArrowRight: step((node) => node.next()),
      End: step((node) => node.last()),
    };
    onKeys({ ...keys, ArrowUp: aside(-1), ArrowDown: aside(1) }, signal);
    this.buttons = [
      iconButton("first", "First position (Home)", keys.Home),
      iconButton("back", "Back (←)", keys.ArrowLeft),
      iconButton("forward", "Forward (→)", keys.ArrowRight),
      iconButton("last", "Last position (End)", keys.End),
    ];
    new ResizeObserver(() => this.#reveal()).observe(this.root);
    this.controls = el("div", { class: "stepper" }, ...this.buttons);
  }

  /**
   * @param {MoveNode} root
   * @param {MoveNode} cursor
   * @param {number} firstSide
   * @param {string} result
   */
  draw(root, cursor, firstSide, result = "") {
    this.#cursor = cursor;
    this.#offset = firstSide;
    this.#current = undefined;
    const rows = root.mainLine().flatMap((node) => this.#rows(node));
    const empty = !rows.length && el("p", { class: "empty" }, "No moves yet");
    fill(
      this.root,
      this.#prose(root) && el("div", { class: "aside comment" }, this.#prose(root)),
      empty,
    );
    for (const row of rows) this.root.append(row);
    if (result) this.root.append(el("p", { class: "result" }, result));
    this.buttons.forEach((control, index) =>
      assign(control, { disabled: index < 2 ? !cursor.parent : !cursor.next() }),
    );
    requestAnimationFrame(() => this.#reveal());
  }

  /** @param {MoveNode} node Its comment, without commands such as [%cal Ga1b2], and what befell it. */
  #prose({ comment, overlooked, ending }) {
    const parts = [
      comment.replace(/\[%\w+ [^\]]*\]/g, "").trim(),
      overlooked && "Overlooks a jump.",
      ending && `${resultText(ending.result, this.names, ending.termination)}.`,
    ];
    return parts.filter(Boolean).join(" ");
  }

  #reveal() {
    const top = this.#current?.offsetTop ?? 0;
    this.root.scrollTop = top - this.root.clientHeight / 2;
  }

  /** @param {MoveNode} node */
  #index(node) {
    return node.ply - 1 + this.#offset;
  }

  /** @param {MoveNode} node */
  #isInterrupted(node) {
    return Boolean(this.notes.get(node)?.text || this.#prose(node) || node.alternatives().length);
  }

  /** @param {MoveNode} node On the main line. */
  #rows(node) {
    const index = this.#index(node);
    const startsRow = index % 2 === 0 || !node.parent?.parent || this.#isInterrupted(node.parent);
    const rows = [
      startsRow && el("span", { class: "number" }, Math.floor(index / 2) + 1),
      this.#move(node, `main side-${index % 2}`),
      this.#note(node),
      this.#prose(node) && el("div", { class: "aside comment" }, this.#prose(node)),
      ...node
        .alternatives()
        .map((first) => el("div", { class: "aside" }, ...this.#variation(first))),
    ];
    return rows.filter((row) => row instanceof Node);
  }

  /** @param {MoveNode} node */
  #note(node) {
    const { text, better = [] } = this.notes.get(node) ?? {};
    const show = () => node.parent && this.onLine?.(node.parent, better);
    const advice = better.length > 0 && button(`Better: ${better[0]}`, show, { class: "link" });
    return text && el("div", { class: "aside comment" }, `${text} `, advice);
  }

  /**
   * @param {MoveNode} first
   * @returns {(HTMLElement | string)[]}
   */
  #variation(first) {
    return [first, ...first.mainLine()].flatMap((node) => {
      const index = this.#index(node);

      return [
        this.#move(node, "", node === first || index % 2 === 0 ? moveNumber(index) : ""),
        ...(this.#prose(node) ? [el("span", { class: "comment" }, this.#prose(node))] : []),
        ...node
          .alternatives()
          .map((other) => el("span", { class: "nested" }, "(", ...this.#variation(other), ")")),
      ];
    });
  }

  /**
   * @param {MoveNode} node
   * @param {string} classes
   * @param {string} number
   */
  #move(node, classes, number = "") {
    const note = this.notes.get(node);
    const label = [number && el("small", {}, number), node.move, note?.mark || node.mark];
    const control = button(label, () => this.onSelect(node), {
      class: `move ${classes}`,
      "data-grade": note?.grade,
      "aria-current": node === this.#cursor && "true",
      tabindex: -1,
    });
    if (node === this.#cursor) this.#current = control;
    return control;
  }
}
