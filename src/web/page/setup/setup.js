// The section Set up: composes any position, on a board of any shape.
import { describe, startOf } from "../core/api.js";
import { assign, el, fill, svg } from "../core/dom.js";
import { ringShape } from "../board/view.js";
import { Game } from "../core/game.js";
import { COLOUR_NAMES, COLOURS } from "../core/notation.js";
import { copy, messageOf } from "../core/notices.js";
import { load, save } from "../core/store.js";
import { Latest } from "../core/tasks.js";
import { button, choice, marble } from "../core/widgets.js";
import { askForNewGame, BOARDS, VARIANTS } from "../play/new-game.js";
import { draftOf, put, zipOf } from "./draft.js";

/** @import { App } from "../app.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Line, Side, State } from "../core/types.js" */

const NAMES = ["Player 1", "Player 2"];

class Setup {
  #tool = "W";
  #form = el("div", { class: "stack" });
  /** @type {HTMLInputElement[]} For the pool and then each player, by colour. */
  #numbers = [];
  #zip = el("textarea", { rows: 2, spellcheck: "false", "aria-label": "Position in ZIP" });
  #complaint = el("p", { class: "error", role: "alert" });

  /**
   * @param {App} app
   * @param {State} draft
   * @param {string} origin The position that the editor was entered from.
   * @param {AbortSignal} signal
   */
  constructor(app, draft, origin, signal) {
    this.app = app;
    this.draft = draft;
    this.origin = origin;
    this.flow = new Latest(signal);
    this.#zip.addEventListener("input", () =>
      this.#load({ board: this.draft.board, position: this.#zip.value }),
    );
    this.exits = [
      button("Copy ZIP", () => copy(zipOf(this.draft), "Position")),
      button("Play", () => askForNewGame(app, startOf(this.draft))),
      button("Analyse", () => app.open(new Game(startOf(this.draft)), "analyse"), {
        class: "primary",
      }),
    ];
    const reset = button("Start afresh", () =>
      this.#load({ board: this.draft.board, variant: this.draft.variant }),
    );
    const body = [
      this.#form,
      this.#zip,
      this.#complaint,
      el("div", { class: "buttons" }, ...this.exits),
    ];
    fill(
      app.panel,
      el("div", { class: "heading" }, el("h1", {}, "Set up a position"), reset),
      el("div", { class: "section stack" }, ...body),
    );
    this.#drawForm();
    this.#changed();
  }

  /**
   * Asks the server, and shows its complaint or hands on its answer.
   * @param {Line} line
   * @param {(state: State) => void} [onValid]
   */
  #check(line, onValid) {
    /** @param {string} complaint */
    const tell = (complaint) => {
      this.#complaint.textContent = complaint.replace(/^Bad position '.*?': /, "Not a position: ");
      for (const exit of this.exits) assign(exit, { disabled: Boolean(complaint) });
    };
    this.flow.run(async (signal) => {
      const state = await describe(line, signal).catch(
        (error) => void (signal.aborted || tell(messageOf(error))),
      );
      if (!state) return;
      tell("");
      onValid?.(state);
    });
  }

  /** @param {Line} line */
  #load(line) {
    this.#check({ ...line, isolation: this.draft.isolation }, (state) => {
      this.draft = draftOf(state);
      this.#drawForm();
      this.#draw();
    });
  }

  #changed() {
    this.draft.position = zipOf(this.draft);
    this.#draw();
    this.#check(startOf(this.draft));
  }

  #draw() {
    const { draft } = this;
    save("draft", { origin: this.origin, draft });
    if (document.activeElement !== this.#zip) this.#zip.value = draft.position;
    /** @param {string} cell */
    const onCell = (cell) => {
      put(draft, cell, this.#tool);
      this.#changed();
    };
    const prompt = ["Click a cell to put the chosen piece there, and again to take it away."];
    this.app.stage.show({ state: draft, names: NAMES, prompt, onCell });
    [draft.pool, ...draft.captures]
      .flat()
      .forEach((count, index) => (this.#numbers[index].valueAsNumber = count));
  }

  #drawForm() {
    this.#numbers = [];
    fill(this.#form, this.#tools(), ...this.#choices(), this.#counts());
  }

  #tools() {
    const ring = svg(
      "svg",
      { class: "marble", viewBox: "-50 -50 100 100", role: "img", "aria-label": "ring" },
      ringShape(),
    );
    /** @type {[string, Child][]} */
    const tools = COLOURS.map((colour) => [colour, marble(colour)]);
    tools.push(["o", ring]);
    return choice("Piece", tools, this.#tool, (tool) => (this.#tool = tool));
  }

  #choices() {
    const { draft } = this;
    /** @type {[Side, string][]} */
    const sides = [
      [0, NAMES[0]],
      [1, NAMES[1]],
    ];
    return [
      choice("Board", BOARDS, draft.board, (board) =>
        this.#load({ board, variant: draft.variant }),
      ),
      choice("Variant", VARIANTS, draft.variant, (variant) => this.#changeVariant(variant)),
      choice("To move", sides, draft.turn, (turn) => {
        draft.turn = turn;
        this.#changed();
      }),
    ];
  }

  /** @param {string} variant The pool makes up the difference between the sets. */
  #changeVariant(variant) {
    this.flow.run(async (signal) => {
      const { draft } = this;
      const [old, { pool, goals, goalOfEach }] = await Promise.all([
        describe({ variant: draft.variant }, signal),
        describe({ variant }, signal),
      ]);
      draft.pool.forEach((count, index) => {
        draft.pool[index] = Math.max(count + pool[index] - old.pool[index], 0);
      });
      Object.assign(draft, { variant, goals, goalOfEach });
      this.#changed();
    });
  }

  #counts() {
    const { pool, captures } = this.draft;
    const rows = [pool, ...captures].flatMap((counts, row) => {
      const owner = ["Pool", ...NAMES][row];
      return [
        el("span", {}, owner),
        ...COLOURS.map((colour, index) =>
          this.#count(counts, index, `${owner}, ${COLOUR_NAMES[colour]}`),
        ),
      ];
    });
    return el("div", { class: "counts" }, el("span"), ...COLOURS.map(marble), ...rows);
  }

  /**
   * @param {number[]} counts
   * @param {number} index
   * @param {string} label
   */
  #count(counts, index, label) {
    const { pool } = this.draft;
    const input = el("input", {
      type: "number",
      min: 0,
      max: 10,

      "aria-label": label,
    });
    input.addEventListener("change", () => {
      const count = Math.max(Math.round(input.valueAsNumber) || 0, 0);
      if (counts !== pool) pool[index] = Math.max(pool[index] + counts[index] - count, 0);
      counts[index] = count;
      this.#changed();
    });
    this.#numbers.push(input);
    return input;
  }
}

/**
 * Starts from the position last seen, or goes on with a draft that was started from it.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function showSetup(app, signal) {
  const state = await describe(app.game?.lineTo(app.game.cursor) ?? {}, signal);
  const kept = load("draft");
  new Setup(
    app,
    kept?.origin === state.position ? kept.draft : draftOf(state),
    state.position,
    signal,
  );
}
