// The bar beside the board that shows who stands better.
import { assign, el } from "../core/dom.js";
import { advantage, scoreText } from "../core/notation.js";

/** @import { Score } from "../core/types.js" */

export class EvalBar {
  root = el(
    "div",
    {
      class: "eval-bar",
      role: "meter",
      "aria-label": "Player 1’s advantage",
      "aria-valuemin": -1,
      "aria-valuemax": 1,
      hidden: true,
    },
    el("div"),
  );

  /** @param {Score} score For the first player. */
  show(score) {
    const value = advantage(score);
    assign(this.root, {
      hidden: false,
      "aria-valuenow": value.toFixed(2),
      "aria-valuetext": scoreText(score),
    });
    this.root.style.setProperty("--share", String((value + 1) / 2));
  }

  hide() {
    this.root.hidden = true;
  }
}
