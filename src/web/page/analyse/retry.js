// Retry: goes through one player's mistakes, and asks for a better move at each.
import { describe, extend } from "../core/api.js";
import { el, fill } from "../core/dom.js";
import { moveBox } from "../core/move-box.js";
import { Latest, pause } from "../core/tasks.js";
import { button } from "../core/widgets.js";
import { judge } from "../puzzles/judge.js";
import { mistakesOf, noteOn, reviewedNodes } from "./review.js";

/** @import { App, Intent } from "../app.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Line, Side } from "../core/types.js" */
/** @import { Judgement } from "../puzzles/judge.js" */
/** @import { ReviewedMove } from "./review.js" */

/** A move within this much of the best one, in hundredths of a marble, is as good. */
const TOLERANCE = 60;
const LOOK_MS = 900;

/**
 * @param {ReviewedMove} mistake
 * @param {Judgement} judgement
 * @returns {[boolean, string]} Whether the move will do, and why.
 */
function assess({ player, alternative }, { verdict, line, cp }) {
  if (verdict === "wins") return [true, "Yes: that wins by force."];
  if (verdict === "loses") return [false, `That loses by force, to ${line[0]}.`];
  if (alternative?.score.winner === player)
    return [false, "There is a forced win, and none was found after that."];
  const best = (alternative?.score.cp ?? 0) * (player === 1 ? 1 : -1);
  return cp >= best - TOLERANCE
    ? [true, "Good: no refutation was found."]
    : [false, "By the engine’s estimate there is better."];
}

class Retry {
  #index = 0;
  #open = false;
  #body = el("div", { class: "section stack" });

  /**
   * @param {App} app
   * @param {Game} game
   * @param {ReviewedMove[]} mistakes
   * @param {AbortSignal} signal
   */
  constructor(app, game, mistakes, signal) {
    this.app = app;
    this.game = game;
    this.mistakes = mistakes;
    this.flow = new Latest(signal);
    this.nodes = reviewedNodes(game);
    const box = moveBox(
      () => (this.#open ? this.#line() : "it is not your move"),
      (move) => this.#try(move),
      signal,
    );
    fill(
      app.panel,
      el("div", { class: "heading" }, el("h1", {}, "Learn from the mistakes")),
      this.#body,
      box,
    );
    this.#ask();
  }

  get #mistake() {
    return this.mistakes[this.#index];
  }

  #line() {
    return this.game.lineTo(this.nodes[this.#mistake.ply - 1]);
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async #show(line, signal) {
    const scene = {
      state: await describe(line, signal),
      line,
      names: this.game.names,
      near: /** @type {Side} */ (this.#mistake.player - 1),
    };
    this.app.stage.show(this.#open ? { ...scene, onMove: (move) => this.#try(move) } : scene);
  }

  /** @param {string} [complaint] */
  #ask(complaint) {
    this.app.stage.lock();
    this.#open = true;
    this.#tell(complaint ? "wrong" : "", complaint ?? "Find a better move.");
    this.flow.run(async (signal) => {
      await this.#show(this.#line(), signal);
      this.app.stage.mark([{ move: this.#mistake.move, kind: "threat" }]);
    });
  }

  /** @param {string} move */
  #try(move) {
    const [mistake, line] = [this.#mistake, extend(this.#line(), move)];
    this.#open = false;
    this.#tell("", "Checking…");
    this.flow.run(async (signal) => {
      await this.#show(line, signal);
      /** @type {[boolean, string]} */
      let [good, why] = [true, "Yes: that is the engine’s choice."];
      if (move === mistake.move) [good, why] = [false, "That is the move that was played."];
      else if (move !== mistake.alternative?.move)
        [good, why] = assess(mistake, await judge(line, signal));
      this.#tell(good ? "right" : "wrong", why);
      if (good) return;
      await pause(LOOK_MS, signal);
      this.#ask(`${why} Try again.`);
    });
  }

  #reveal() {
    this.app.stage.lock();
    const move = this.#mistake.alternative?.move ?? "";
    this.#open = false;
    this.#tell("right", `Better was ${move}.`);
    this.flow.run((signal) => this.#show(extend(this.#line(), move), signal));
  }

  /**
   * @param {string} tone
   * @param {string} text
   */
  #tell(tone, text) {
    const mistake = this.#mistake;
    const leave = () => {
      this.game.goTo(this.nodes[mistake.ply - 1]);
      this.app.go("analyse");
    };
    const next = () => (++this.#index < this.mistakes.length ? this.#ask() : leave());
    const onward =
      this.#index + 1 === this.mistakes.length ? "Finish" : tone === "right" ? "Next" : "Skip";
    const played = `${this.game.names[mistake.player - 1]} played ${mistake.move}${noteOn(mistake).mark}, shown in red.`;
    fill(
      this.#body,
      el("p", { class: "help" }, `Mistake ${this.#index + 1} of ${this.mistakes.length}`),
      el("p", {}, played, mistake.missed_win && " There was a forced win."),
      el("p", { class: `feedback ${tone}`, role: "status" }, text),
      el(
        "div",
        { class: "buttons" },
        button("Solution", () => this.#reveal(), { disabled: tone === "right" }),
        button("Analyse", leave),
        button(onward, next, { class: tone === "right" && "primary" }),
      ),
    );
  }
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Intent} intent
 */
export async function showRetry(app, signal, { side }) {
  const game = app.games.analyse;
  const mistakes = game?.review && side !== undefined ? mistakesOf(game.review, side) : [];
  if (game && mistakes.length) new Retry(app, game, mistakes, signal);
  else app.go("analyse", {}, false);
}
