// The cells that can be chosen: how they look, and how pointer and keys reach them.
import { assign, svg } from "../core/dom.js";
import { COLOUR_NAMES } from "../core/notation.js";
import { PITCH, translation } from "./geometry.js";

/** @import { Colour } from "../core/types.js" */
/** @import { BoardView } from "./view.js" */
/** @typedef {"place" | "remove" | "jump" | "plain"} TargetKind A plain one is not lit. */

/** @param {Event} event */
function stepAt({ target }) {
  const piece = /** @type {Element} */ (target).closest("g[data-cell], g[data-colour]");
  return piece?.getAttribute("data-cell") ?? piece?.getAttribute("data-colour") ?? "";
}

/** Each look has a class of its own, so that a change restyles only the shapes that show it. */
const LOOKS = { place: "cell offered", remove: "cell lit", jump: "cell lit", plain: "cell" };

export class Targets {
  /** @type {string[]} */
  #names = [];
  /** The one cell that Tab stops at. */
  #stop = "";

  /**
   * @param {BoardView} view
   * @param {(step: string) => void} onChoose Takes a cell, a colour, or "" for a click beside them.
   * @param {(cell: string) => void} onAim Hears of the cell that may be chosen next.
   */
  constructor(view, onChoose, onAim) {
    this.view = view;
    /** @param {Event} event */
    const choose = (event) => onChoose(stepAt(event));
    view.root.addEventListener("click", choose);
    view.root.addEventListener("pointerover", (event) => onAim(stepAt(event)));
    this.onAim = onAim;
    // A click leaves the focus off the board, so that the arrow keys still step through the game.
    view.root.addEventListener("mousedown", (event) => {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    });
    view.root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") choose(event);
      else if (event.key.startsWith("Arrow")) this.#focusOn(this.#neighbour(event.key));
      else return;
      event.preventDefault();
    });
  }

  /**
   * @param {Map<string, TargetKind>} kinds
   * @param {string[]} highlighted
   */
  set(kinds, highlighted) {
    const hadFocus = this.view.root.contains(document.activeElement);
    this.#names = [...kinds.keys()].sort();
    this.#stop = this.#nearest(this.#names) ?? this.#stop;
    for (const [name, { cell }] of this.view.parts)
      assign(cell, {
        class: LOOKS[kinds.get(name) ?? "plain"],
        "data-target": kinds.get(name),
        "data-highlight": highlighted.includes(name),
        role: kinds.has(name) ? "button" : "img",
        tabindex: name === this.#stop ? 0 : -1,
      });
    if (hadFocus) this.focus();
  }

  focus() {
    const cells = [...this.view.parts.keys()];
    this.#focusOn(cells.includes(this.#stop) ? this.#stop : this.#nearest(cells));
  }

  blur() {
    this.view.parts.get(this.#stop)?.cell.blur();
  }

  /**
   * Offers the marbles beside a ring, or with no ring withdraws them.
   * @param {string} ring
   * @param {Colour[]} colours
   */
  offer(ring, colours) {
    const layer = this.view.layers.picker;
    const hadFocus = this.view.root.contains(document.activeElement);
    layer.replaceChildren(...(ring ? [this.#picker(ring, colours)] : []));
    if (hadFocus && ring) this.#focusOffer(0);
    else if (hadFocus) this.focus();
  }

  /** @param {number} index */
  #focusOffer(index) {
    /** @type {NodeListOf<SVGGElement>} */
    const offers = this.view.layers.picker.querySelectorAll("g[data-colour]");
    offers[(index + offers.length) % offers.length].focus();
  }

  /**
   * @param {string} ring
   * @param {Colour[]} colours
   */
  #picker(ring, colours) {
    const { x, y } = this.view.pointOf(ring);
    const half = (colours.length * PITCH) / 2 + 8;
    const room = this.view.root.viewBox.baseVal.width / 2 - half;
    const place = {
      x: Math.max(-room, Math.min(x, room)),
      y: y + (y < -PITCH ? 1.1 : -1.1) * PITCH,
    };
    const offers = colours.map((colour, index) => {
      /** @param {Event} event */
      const onkeydown = (event) => {
        const { key } = /** @type {KeyboardEvent} */ (event);
        if (!key.startsWith("Arrow")) return;
        event.stopPropagation();
        event.preventDefault();
        this.#focusOffer(index + (key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1));
      };
      const transform = translation({ x: (index - (colours.length - 1) / 2) * PITCH, y: 0 });
      const label = `Place ${COLOUR_NAMES[colour]} on ${ring}`;
      return svg(
        "g",
        {
          "data-colour": colour,
          role: "button",
          "aria-label": label,
          tabindex: 0,
          transform,
          onkeydown,
        },
        svg("circle", { r: 48 }),
        svg("use", { href: `#marble-${colour}` }),
      );
    });
    const plate = svg("rect", { x: -half, y: -56, width: 2 * half, height: 112, rx: 56 });
    return svg("g", { class: "picker", transform: translation(place) }, plate, ...offers);
  }

  /** @param {string | undefined} name */
  #focusOn(name) {
    const cell = name && this.view.parts.get(name)?.cell;
    if (!cell) return;
    this.view.parts.get(this.#stop)?.cell.setAttribute("tabindex", "-1");
    this.#stop = name;
    cell.setAttribute("tabindex", "0");
    cell.focus({ preventScroll: true });
    this.onAim(name);
  }

  /**
   * @param {string[]} names
   * @returns {string | undefined}
   */
  #nearest(names) {
    const from = this.view.pointOf(this.#stop);
    /** @param {string} name */
    const distance = (name) =>
      Math.hypot(this.view.pointOf(name).x - from.x, this.view.pointOf(name).y - from.y);
    return [...names].sort((a, b) => distance(a) - distance(b))[0];
  }

  /**
   * Up and down go through all targets in turn, so that none is out of reach.
   * @param {string} key
   */
  #neighbour(key) {
    const names = this.#names;
    if (key === "ArrowLeft") return this.#nearest(names.filter((name) => name[0] < this.#stop[0]));
    if (key === "ArrowRight") return this.#nearest(names.filter((name) => name[0] > this.#stop[0]));
    return names.at((names.indexOf(this.#stop) + (key === "ArrowUp" ? 1 : -1)) % names.length);
  }
}
