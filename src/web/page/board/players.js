// The cards beside the board: each player's captures and needs, and the pool.
import { assign, el, fill } from "../core/dom.js";
import { winningSet } from "../core/ending.js";
import { COLOUR_NAMES, COLOURS, winFor } from "../core/notation.js";
import { marble } from "../core/widgets.js";

/** @import { Colour, Side, State } from "../core/types.js" */

/**
 * A slot for each marble of the colour that a win takes. Those that count for a win with every
 * colour come first, on a band.
 * @param {State} state
 * @param {Side} side
 * @param {number} index Of the colour.
 */
function track(state, side, index) {
  const [colour, held, goal] = [COLOURS[index], state.captures[side][index], state.goals[index]];
  const set = winningSet(state, side);
  const winning = set === "each" ? state.goalOfEach : set === index ? goal : 0;
  const slots = Array.from({ length: goal }, (_, slot) =>
    el(
      "span",
      { class: slot < held ? "slot" : "slot empty", "data-winning": slot < winning },
      marble(colour),
    ),
  );
  return el(
    "div",
    { class: "track", role: "img", "aria-label": `${held} of ${goal} ${COLOUR_NAMES[colour]}` },
    el("span", { class: "band" }, ...slots.slice(0, state.goalOfEach)),
    ...slots.slice(state.goalOfEach),
    el("span", { class: "count" }, el("b", {}, held), `/${goal}`),
  );
}

/**
 * @param {State} state
 * @param {Side} side
 */
function needs(state, side) {
  if (state.result !== "none") return [state.result === winFor(side) ? "Winner" : "\u00a0"];
  /** @param {number[]} goals */
  const missing = (goals) =>
    COLOURS.flatMap((colour, index) => {
      const count = goals[index] - state.captures[side][index];
      return count > 0 ? el("span", { class: "need" }, count, marble(colour)) : [];
    });
  const each = missing(COLOURS.map(() => state.goalOfEach));
  const mixed = el("span", { class: "band" }, ...each.flatMap((need) => ["+", need]).slice(1));
  return ["Needs ", ...missing(state.goals).flatMap((need) => [need, " or "]), mixed];
}

export class PlayerCard {
  name = el("span", { class: "name" });
  clock = el("span", { class: "clock", role: "timer" });
  tracks = el("div", { class: "tracks" });
  needs = el("div", { class: "needs" });
  /** What the marbles on the card stand for. They are many, and most moves change none. */
  #drawn = "";

  /** @param {Side} side */
  constructor(side) {
    this.side = side;
    const heading = el(
      "div",
      { class: "who" },
      el("span", { class: "badge" }, side + 1),
      this.name,
      this.clock,
    );
    const attributes = { class: `card player side-${side}`, "aria-label": `Player ${side + 1}` };
    this.root = el("section", attributes, heading, this.tracks, this.needs);
  }

  /**
   * @param {State} state
   * @param {string} name
   * @param {boolean} near Whether this player sits at the bottom.
   */
  draw(state, name, near) {
    const moves = state.result === "none" && state.turn === this.side;
    assign(this.root, { "data-seat": near ? "near" : "far", "data-moves": moves });
    this.name.textContent = this.name.title = name;
    const facts = String([state.captures[this.side], state.goals, state.result]);
    if (facts === this.#drawn) return;
    this.#drawn = facts;
    fill(this.tracks, ...COLOURS.map((_, index) => track(state, this.side, index)));
    fill(this.needs, ...needs(state, this.side));
  }
}

export class PoolCard {
  title = el("h2");

  /** @param {(colour: Colour, byKey: boolean) => void} onPick */
  constructor(onPick) {
    this.counts = COLOURS.map(() => el("b"));
    this.buttons = COLOURS.map((colour, index) =>
      el(
        "button",
        {
          onclick: (event) => onPick(colour, /** @type {MouseEvent} */ (event).detail === 0),
          "data-colour": colour,
          title: `Pick a ${COLOUR_NAMES[colour]} marble (${colour})`,
        },
        marble(colour),
        this.counts[index],
      ),
    );
    this.root = el("section", { class: "card pool" }, this.title, el("div", {}, ...this.buttons));
  }

  /**
   * @param {State} state
   * @param {string[]} offered
   * @param {string | undefined} picked
   */
  draw(state, offered, picked) {
    const spent = state.pool.every((count) => !count) && state.legal.length > 0;
    this.title.textContent = spent ? "Pool empty: own marbles" : "Pool";
    COLOURS.forEach((colour, index) => {
      this.counts[index].textContent = String(
        (spent ? state.captures[state.turn] : state.pool)[index],
      );
      assign(this.buttons[index], {
        disabled: !offered.includes(colour) && picked !== colour,
        "aria-pressed": String(picked === colour),
      });
    });
  }
}
