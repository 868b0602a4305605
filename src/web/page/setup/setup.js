// The section Set up: composes any position, on a board of any shape.
import { describe, startOf } from "../core/api.js";
import { assign, el, fill, svg } from "../core/dom.js";
import { ringShape } from "../board/view.js";
import { Game } from "../core/game.js";
import { onKeys } from "../core/keys.js";
import { COLOUR_NAMES, COLOURS } from "../core/notation.js";
import { copy, messageOf, report } from "../core/notices.js";
import { Latest } from "../core/tasks.js";
import { button, choice, icon, marble } from "../core/widgets.js";
import { askForNewGame, BOARDS, VARIANTS } from "../play/new-game.js";
import { draftOf, put, resize, zipOf } from "./draft.js";
import { DraftHistory } from "./history.js";

/** @import { App } from "../app.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Line, Side, State } from "../core/types.js" */

const NAMES = ["Player 1", "Player 2"];

class Setup {
  #tool = "W";
  #choices = el("div", { class: "stack" });
  /** @type {HTMLInputElement[]} For the pool and then each player, by colour. */
  #numbers = [];
  #zip = el("textarea", { rows: 2, spellcheck: "false", "aria-label": "Position in ZIP" });
  #complaint = el("p", { class: "error", role: "alert" });
  #undoButton = button([icon("undo"), "Undo"], () => this.#undo(), { title: "Undo (U)" });

  /**
   * @param {App} app
   * @param {State} present The position last seen in Play or Analyse.
   * @param {AbortSignal} signal
   */
  constructor(app, present, signal) {
    this.app = app;
    this.history = new DraftHistory(draftOf(present));
    this.flow = new Latest(signal);
    this.#zip.addEventListener("input", () => this.#load({ position: this.#zip.value }));
    const finish = () => this.history.finish();
    const analyse = () => app.openImported(new Game(startOf(this.draft))).then(finish, report);
    this.exits = [
      button("Copy ZIP", () => copy(this.draft.position, "Position")),
      button("Play", () => askForNewGame(app, startOf(this.draft), finish)),
      button("Analyse", analyse, { class: "primary" }),
    ];
    const starts = [
      this.#undoButton,
      button("Start afresh", () => this.#load({ position: undefined })),
      button("From game", () => this.#load(startOf(present)), {
        title: "Take the position last seen in Play or Analyse",
      }),
    ];
    const body = [
      el("div", { class: "buttons" }, ...starts),
      this.#tools(),
      this.#choices,
      this.#counts(),
      this.#zip,
      this.#complaint,
      el("div", { class: "buttons" }, ...this.exits),
    ];
    fill(
      app.panel,
      el("div", { class: "heading" }, el("h1", {}, "Set up a position")),
      el("div", { class: "section stack setup" }, ...body),
    );
    onKeys({ u: () => this.#undo() }, signal);
    this.#show();
  }

  get draft() {
    return this.history.draft;
  }

  /** @param {string} complaint */
  #tell(complaint) {
    this.#complaint.textContent = complaint.replace(/^Bad position '.*?': /, "Not a position: ");
    for (const exit of this.exits) assign(exit, { disabled: Boolean(complaint) });
  }

  /**
   * Asks the server, and shows its complaint or hands on its answer.
   * @param {Line} line
   * @param {(state: State) => void} onValid
   */
  #check(line, onValid) {
    this.flow.run(async (signal) => {
      const state = await describe(line, signal).catch(
        (error) => void (signal.aborted || this.#tell(messageOf(error))),
      );
      if (state) onValid(state);
    });
  }

  /** @param {Line} line Replaces the draft. The rules that it does not name stay as chosen. */
  #load(line) {
    this.#check({ ...startOf(this.draft), ...line }, (state) => {
      this.history.push(draftOf(state));
      this.#show();
    });
  }

  /** @param {(draft: State) => void} change */
  #edit(change) {
    const draft = structuredClone(this.draft);
    change(draft);
    this.history.push({ ...draft, position: zipOf(draft) });
    this.#show();
  }

  #undo() {
    if (!this.history.earlier.length) return;
    this.history.undo();
    this.#show();
  }

  #show() {
    const { draft } = this;
    if (document.activeElement !== this.#zip) this.#zip.value = draft.position;
    /** @param {string} cell */
    const onCell = (cell) => this.#edit((next) => put(next, cell, this.#tool));
    const prompt = ["Click a cell to put the chosen piece there, and again to take it away."];
    const pool = draft.pool.map((count) => Math.max(count, 0));
    this.app.stage.show({ state: { ...draft, pool }, names: NAMES, prompt, onCell });
    [pool, ...draft.captures]
      .flat()
      .forEach((count, index) => (this.#numbers[index].valueAsNumber = count));
    this.#undoButton.disabled = !this.history.earlier.length;
    this.#drawChoices();
    this.#check(startOf(draft), (state) => this.#tell(whyUnplayable(state)));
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

  #drawChoices() {
    const { board, variant, turn } = this.draft;
    /** @type {[Side, string][]} */
    const sides = [
      [0, NAMES[0]],
      [1, NAMES[1]],
    ];
    const key = String([board, variant, turn]);
    if (key === this.#choices.dataset.drawn) return;
    this.#choices.dataset.drawn = key;
    fill(
      this.#choices,
      choice("Board", BOARDS, board, (rings) => this.#changeBoard(rings)),
      choice("Variant", VARIANTS, variant, (name) => this.#changeVariant(name)),
      choice("To move", sides, turn, (side) => this.#edit((draft) => (draft.turn = side))),
    );
  }

  /** @param {string} board */
  #changeBoard(board) {
    this.#check({ board }, (empty) => this.#edit((draft) => resize(draft, empty)));
  }

  /** @param {string} variant The pool makes up the difference between the sets. */
  #changeVariant(variant) {
    this.flow.run(async (signal) => {
      const [old, { pool, goals, goalOfEach }] = await Promise.all([
        describe({ variant: this.draft.variant }, signal),
        describe({ variant }, signal),
      ]);
      this.#edit((draft) => {
        draft.pool = draft.pool.map((count, index) => count + pool[index] - old.pool[index]);
        Object.assign(draft, { variant, goals, goalOfEach });
      });
    });
  }

  #counts() {
    const rows = ["Pool", ...NAMES].flatMap((owner, row) => [
      el("span", {}, owner),
      ...COLOURS.map((colour, index) =>
        this.#count(row, index, `${owner}, ${COLOUR_NAMES[colour]}`),
      ),
    ]);
    return el("div", { class: "counts" }, el("span"), ...COLOURS.map(marble), ...rows);
  }

  /**
   * @param {number} row 0 for the pool, and then the players, whose marbles come from it.
   * @param {number} index Of the colour.
   * @param {string} label
   */
  #count(row, index, label) {
    const input = el("input", { type: "number", min: 0, max: 10, "aria-label": label });
    input.addEventListener("change", () =>
      this.#edit(({ pool, captures }) => {
        const counts = [pool, ...captures][row];
        const count = Math.max(Math.round(input.valueAsNumber) || 0, 0);
        if (row) pool[index] += counts[index] - count;
        counts[index] = count;
      }),
    );
    this.#numbers.push(input);
    return input;
  }
}

/** @param {State} state */
function whyUnplayable({ cells, result }) {
  if (!Object.values(cells).includes("o")) return "The board needs at least one vacant ring.";
  return result === "none"
    ? ""
    : "The game is over in this position: a player holds a winning set.";
}

/**
 * Goes on with the set-up in progress, or else starts from the position last seen.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function showSetup(app, signal) {
  new Setup(app, await describe(app.game?.lineTo(app.game.cursor) ?? {}, signal), signal);
}
