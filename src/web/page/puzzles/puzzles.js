// The section Puzzles: find a forced win, against the engine's defence.
import { Explanation, themeText } from "../analyse/explanation.js";
import { describe, extend, startOf } from "../core/api.js";
import { el, fill } from "../core/dom.js";
import { Game } from "../core/game.js";
import { onKeys } from "../core/keys.js";
import { moveBox } from "../core/move-box.js";
import { counted, sideToMove } from "../core/notation.js";
import { Latest, pause } from "../core/tasks.js";
import { button, choice, icon } from "../core/widgets.js";
import {
  isSolved,
  LENGTHS,
  loadPuzzles,
  nextPuzzle,
  noteHelp,
  ofChosenKind,
  progress,
  wasHelped,
} from "./book.js";
import { judge } from "./judge.js";
import { loadOwnPuzzles } from "./own.js";

/** @import { App } from "../app.js" */
/** @import { Puzzle } from "./book.js" */

const LOOK_MS = 900;
const REPLY_MS = 350;
const HELPED = "Won, with help. It counts as solved if you find it alone after a day.";

class Puzzles {
  /** @type {string[]} The moves that stand. */
  #moves = [];
  /** @type {string[]} A proven way to go on from them. */
  #rest = [];
  /** @type {"open" | "busy" | "over"} */
  #phase = "busy";
  #body = el("div", { class: "section stack" });
  #title = el("h1");
  #solvedMark = el("span", { class: "tag", hidden: true }, "solved");
  #tally = el("p", { class: "help" });

  /**
   * @param {App} app
   * @param {Puzzle[]} book
   * @param {AbortSignal} signal
   */
  constructor(app, book, signal) {
    this.app = app;
    this.book = book;
    this.flow = new Latest(signal);
    this.explanation = new Explanation(app.stage);
    const current = [...ofChosenKind(book), ...book].find(
      ({ start }) => start.position === progress.values.current,
    );
    this.puzzle = current ?? nextPuzzle(book) ?? book[0];
    const box = moveBox(
      () => (this.#phase === "open" ? this.#line() : "it is not your move"),
      (move) => this.#try(move),
      signal,
    );
    const heading = el("div", { class: "heading" }, this.#title, this.#solvedMark);
    fill(
      app.panel,
      heading,
      this.#body,
      this.explanation.root,
      el("div", { class: "section stack" }, ...this.#filters(), this.#tally),
      box,
    );
    onKeys({ h: () => this.#hint(), n: () => this.#next(this.puzzle) }, signal);
    this.#begin(this.puzzle, current && progress.values.attempt);
  }

  #filters() {
    const { own, length, theme } = progress.values;
    /** @param {Partial<typeof progress.values>} change */
    const choose = (change) => {
      progress.change(change);
      this.#next();
    };
    const themes = ["", ...[...new Set(this.book.flatMap((puzzle) => puzzle.themes))].sort()];
    const options = themes.map((value) =>
      el("option", { value, selected: value === theme }, themeText(value) || "any"),
    );
    const menu = el("select", { onchange: () => choose({ theme: menu.value }) }, ...options);
    return [
      choice(
        "From",
        [
          [false, "Built in"],
          [true, "Your games"],
        ],
        own,
        (value) => choose({ own: value }),
      ),
      choice(
        "Turns to win",
        Object.keys(LENGTHS).map((name) => [name, name]),
        length,
        (value) => choose({ length: value }),
      ),
      el("label", { class: "theme-menu" }, el("span", { class: "help" }, "Theme"), menu),
    ];
  }

  /** @param {Puzzle} [after] */
  #next(after) {
    const puzzle = nextPuzzle(this.book, after);
    if (puzzle) this.#begin(puzzle);
    else this.#drawTally();
  }

  /**
   * @param {Puzzle} puzzle
   * @param {{ moves: string[], rest: string[] } | null} [attempt] To go on with.
   */
  #begin(puzzle, attempt) {
    this.app.stage.lock();
    this.#phase = "busy";
    this.puzzle = puzzle;
    this.explanation.clear();
    this.#reach(attempt?.moves ?? [], attempt?.rest ?? puzzle.solution);
    this.#title.textContent = `Win in ${counted(puzzle.turns, "turn")}`;
    this.flow.run((signal) => this.#resume(signal));
  }

  /** @param {AbortSignal} signal */
  async #resume(signal) {
    if (!this.#moves.length)
      return this.#ask("", "Find the forced win. Any move that keeps it counts.", signal);
    // The player's last move has no reply.
    if (this.#moves.length % 2 === 0)
      return this.#ask("right", "Your moves so far keep the win. Go on.", signal);
    await this.#show(this.#moves, signal);
    await this.#conclude(signal);
  }

  /**
   * @param {string[]} moves
   * @param {string[]} rest
   */
  #reach(moves, rest) {
    [this.#moves, this.#rest] = [[...moves], rest];
    progress.change({ current: this.puzzle.start.position, attempt: { moves, rest } });
  }

  #line() {
    return extend(this.puzzle.start, ...this.#moves);
  }

  /**
   * Returns the milliseconds that its animation will take.
   * @param {string[]} moves
   * @param {AbortSignal} signal
   */
  async #show(moves, signal) {
    const line = extend(this.puzzle.start, ...moves);
    const state = await describe(line, signal);
    const near = sideToMove(this.puzzle.start.position);
    const names = near ? ["Zertz", "You"] : ["You", "Zertz"];
    const settling = this.app.stage.show({
      state,
      names,
      near,
      line,
      onMove: this.#phase === "open" ? (move) => this.#try(move) : undefined,
    });
    this.explanation.draw(moves);
    return settling;
  }

  /**
   * @param {string} tone
   * @param {string} text
   * @param {AbortSignal} signal
   */
  async #ask(tone, text, signal) {
    this.#phase = "open";
    await this.#show(this.#moves, signal);
    this.#tell(tone, text);
  }

  /** @param {string} move */
  #try(move) {
    this.#phase = "busy";
    this.#tell("", "Checking…");
    this.flow.run(async (signal) => {
      const earliest =
        performance.now() + REPLY_MS + (await this.#show([...this.#moves, move], signal));
      const { verdict, line } = await this.#judge(move, signal);
      if (verdict !== "wins") return this.#refuse(verdict === "loses", signal);
      const [reply, ...rest] = line;
      this.#reach([...this.#moves, move, ...(reply ? [reply] : [])], rest);
      if (!reply) return this.#conclude(signal);
      await pause(earliest - performance.now(), signal);
      await this.#ask("right", `${move} keeps the win. Go on.`, signal);
    });
  }

  /**
   * The known line is proven already, so after its move the engine only picks among defences.
   * @param {string} move
   * @param {AbortSignal} signal
   */
  async #judge(move, signal) {
    const line = extend(this.#line(), move);
    if (move !== this.#rest[0]) return judge(line, signal);
    const hasChoice = (await describe(line, signal)).legal.length > 1;
    const judgement = hasChoice ? await judge(line, signal) : undefined;
    return judgement?.verdict === "wins"
      ? judgement
      : { verdict: "wins", line: this.#rest.slice(1) };
  }

  /**
   * @param {boolean} loses
   * @param {AbortSignal} signal
   */
  async #refuse(loses, signal) {
    const why = loses ? "That loses by force." : "No forced win was found after that.";
    this.#tell("wrong", why);
    await pause(LOOK_MS, signal);
    await this.#ask("wrong", `${why} Try another move.`, signal);
  }

  /** @param {AbortSignal} signal */
  async #conclude(signal) {
    this.#phase = "over";
    const helped = wasHelped(this.puzzle);
    if (!helped && !isSolved(this.puzzle))
      progress.change({ solved: [...progress.values.solved, this.puzzle.start.position] });
    this.#tell("right", helped ? HELPED : "Solved!");
    await this.#explain(signal);
    this.explanation.draw(this.#moves);
  }

  /** @param {AbortSignal} signal */
  #explain(signal) {
    return this.explanation.take(this.puzzle.start, [...this.#moves, ...this.#rest], signal);
  }

  #hint() {
    if (this.#phase !== "open" || !this.#rest.length) return;
    noteHelp(this.puzzle);
    this.app.stage.mark([{ move: this.#rest[0], kind: "best" }]);
    this.#tell("", `Try ${this.#rest[0]}.`);
  }

  #reveal() {
    this.app.stage.lock();
    this.#phase = "over";
    noteHelp(this.puzzle);
    progress.change({ attempt: { moves: [...this.#moves, ...this.#rest], rest: [] } });
    this.#tell("", `The solution: ${this.#rest.join(" ")}`);
    this.flow.run(async (signal) => {
      await this.#explain(signal);
      await this.#show(this.#moves, signal);
      while (this.#rest.length) {
        this.#moves.push(this.#rest[0]);
        this.#rest = this.#rest.slice(1);
        await pause((await this.#show(this.#moves, signal)) + REPLY_MS, signal);
      }
    });
  }

  #analyse() {
    this.flow.run(async (signal) => {
      const start = startOf(await describe(this.puzzle.start, signal));
      const game = new Game({ ...start, tags: { Event: `Puzzle ${this.puzzle.id}` } });
      game.root.play(...this.#moves, ...this.#rest);
      await this.app.openImported(game);
    });
  }

  /**
   * @param {string} tone
   * @param {string} text
   */
  #tell(tone, text) {
    const [over, disabled] = [this.#phase === "over", this.#phase !== "open" || !this.#rest.length];
    const next = button(over ? "Next puzzle" : "Skip", () => this.#next(this.puzzle), {
      class: over && "primary",
      title: "Next puzzle (N)",
    });
    const help = over
      ? [button("Again", () => this.#begin(this.puzzle)), button("Analyse", () => this.#analyse())]
      : [
          button([icon("hint"), "Hint"], () => this.#hint(), { disabled, title: "Hint (H)" }),
          button("Solution", () => this.#reveal(), { disabled }),
        ];
    fill(
      this.#body,
      el("p", { class: `feedback ${tone}`, role: "status" }, text),
      el("div", { class: "buttons" }, ...help, next),
    );
    this.#solvedMark.hidden = !isSolved(this.puzzle);
    this.#drawTally();
  }

  #drawTally() {
    const { id, origin = `Puzzle ${id}.` } = this.puzzle;
    const chosen = ofChosenKind(this.book);
    const advice = progress.values.own
      ? " Review a game, and the wins missed in it come here."
      : "";
    this.#tally.textContent = chosen.length
      ? `${origin} You have solved ${chosen.filter(isSolved).length} of ${chosen.length}.`
      : `There is no such puzzle.${advice}`;
  }
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function showPuzzles(app, signal) {
  const books = await Promise.all([loadPuzzles(signal), loadOwnPuzzles()]);
  signal.throwIfAborted();
  new Puzzles(app, books.flat(), signal);
}
