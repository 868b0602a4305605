// Retry: goes through one player's mistakes, and asks for a better move at each.
import { describe, extend } from "../core/api.js";
import { lastEvent } from "../core/connection.js";
import { el, fill } from "../core/dom.js";
import { moveBox } from "../core/move-box.js";
import { Latest, pause } from "../core/tasks.js";
import { button } from "../core/widgets.js";
import { mistakesOf, noteOn, reviewedNodes } from "./review.js";

/** @import { App, Intent } from "../app.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Line, Side } from "../core/types.js" */
/** @import { ReviewedMove, TriedMove } from "./review.js" */
/** @typedef {{ move: TriedMove, rival?: TriedMove }} Trial */

/** A move that gives up less than this much of the chance of winning is no inaccuracy. */
const TOLERANCE = 0.1;
/** The score of a win that the opening table has, or that is expected but not verified. */
const EXPECTED_WIN = 5000;
const LOOK_MS = 900;

/**
 * Tries a move as the review tried its alternative.
 * @param {Line} line
 * @param {string} move
 * @param {ReviewedMove} mistake
 * @param {AbortSignal} signal
 * @returns {Promise<Trial>}
 */
function tryOut(line, move, { alternative }, signal) {
  const win = alternative?.score.proven;
  const request = { ...line, move, win, rival: win ? undefined : alternative?.move };
  return lastEvent("trial", request, signal);
}

/**
 * @param {ReviewedMove} mistake
 * @param {Trial} trial
 * @returns {[boolean, string]} Whether the move will do, and why.
 */
function assess({ player, alternative }, { move: { score, line }, rival }) {
  const sign = player === 1 ? 1 : -1;
  const cp = sign * (score.cp ?? 0);
  if (score.winner === player) return [true, "Yes: that wins by force."];
  if (score.proven) return [false, line[1] ? `That loses by force, to ${line[1]}.` : "That loses."];
  if (cp <= -EXPECTED_WIN)
    return [false, "That loses too, by the opening table or by the engine’s line."];
  if (cp >= EXPECTED_WIN) return [true, "Yes: that should win."];
  if (alternative?.score.winner === player)
    return [false, "There is a forced win, and none was found after that."];
  return rival && sign * (rival.score.chance - score.chance) >= TOLERANCE
    ? [false, "By the engine’s estimate there is better."]
    : [true, "Good: no refutation was found."];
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
        [good, why] = assess(mistake, await tryOut(this.#line(), move, mistake, signal));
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
      el(
        "p",
        {},
        played,
        mistake.missed_win && " There was a forced win.",
        !mistake.alternative && " The review found no move that holds, so there may be none.",
      ),
      el("p", { class: `feedback ${tone}`, role: "status" }, text),
      el(
        "div",
        { class: "buttons" },
        button("Solution", () => this.#reveal(), {
          disabled: tone === "right" || !mistake.alternative,
        }),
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
