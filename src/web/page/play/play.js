// The section Play: a game against the engine or a person.
import { describe, extend } from "../core/api.js";
import { el, fill } from "../core/dom.js";
import { Game } from "../core/game.js";
import { onKeys } from "../core/keys.js";
import { moveBox } from "../core/move-box.js";
import { MoveList } from "../core/move-list.js";
import { COLOUR_NAMES, COLOURS, other, sideToMove, winFor } from "../core/notation.js";
import { mention, messageOf, report } from "../core/notices.js";
import { Latest, pause } from "../core/tasks.js";
import { MoveNode } from "../core/tree.js";
import { button, confirmFirst, icon } from "../core/widgets.js";
import { gameStore } from "../storage/game-store.js";
import { claim, onClaimed } from "./active-tab.js";
import { Clock } from "./clock.js";
import {
  isMove,
  lastTerms,
  lengthAfterUndo,
  lineOf,
  matchOf,
  newMatch,
  record,
  recordEvents,
  rematch,
  takeBack,
  termsText,
} from "./match.js";
import { askForNewGame } from "./new-game.js";
import { decide } from "./opponent.js";
import { hintText, pausedPrompt, promptFor } from "./prompt.js";

/** @import { App } from "../app.js" */
/** @import { Colour, Side, State } from "../core/types.js" */

const THINK_MS = 1000;
const FORCED_MS = 20;
/** The engine answers no sooner, so that the eye can follow. */
const LEAST_WAIT_MS = 150;
const DEMAND_WAIT_MS = 700;

class Play {
  /** @type {State | undefined} Nothing while the next one is on its way. */
  #state;
  /** Whether another tab has claimed the game. This one then only follows it. */
  #isPaused = false;
  #looksBack = false;
  #title = el("h1");
  #actions = el("div", { class: "stack" });
  #advice = el("p", { class: "advice", role: "status" });

  /**
   * @param {App} app
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(app, game, signal) {
    this.app = app;
    this.game = game;
    this.flow = new Latest(signal);
    this.aside = new Latest(signal);
    this.list = new MoveList((node) => this.#lookAt(node), signal);
    const faces = app.stage.players.map(({ clock }) => clock);
    this.clock = new Clock(game, faces, (side) => this.#end(side, "time forfeit"), signal);
    const box = moveBox(
      () => this.#whyNoMove() ?? lineOf(game),
      (move) => this.#submit(move),
      signal,
    );
    const terms = el("p", { class: "help" }, termsText(this.match.terms));
    const heading = el("div", { class: "heading" }, el("div", {}, this.#title, terms));
    const foot = el("div", { class: "section stack actions" }, this.#advice, this.#actions);
    fill(app.panel, heading, this.list.root, this.list.controls, foot, box);
    onKeys({ u: () => this.#undo(), h: () => this.#hint(), n: () => askForNewGame(app) }, signal);
    gameStore.on("changed", (changed) => changed === game && this.#restart(), signal);
    onClaimed(game, () => this.#setPaused(true), signal);
    this.#setPaused(false);
  }

  get match() {
    return matchOf(this.game);
  }

  /** @param {boolean} isPaused */
  #setPaused(isPaused) {
    this.#isPaused = isPaused;
    if (!isPaused) claim(this.game);
    this.clock.stop();
    this.#restart();
  }

  /** Shows the game afresh, after a change that was not made on the board. */
  #restart() {
    this.clock.clear();
    this.app.stage.lock();
    this.#advance();
  }

  #result() {
    return this.game.result === "none" ? (this.#state?.result ?? "none") : this.game.result;
  }

  #waitsForOtherTab() {
    return this.#isPaused && this.#result() === "none";
  }

  #personMoves() {
    const isOn = this.#state && !this.#isPaused && this.#result() === "none";
    return Boolean(isOn) && this.#state?.turn !== this.match.engine;
  }

  #whyNoMove() {
    if (this.#result() !== "none") return "the game is over";
    if (this.#looksBack) return "this is an earlier position: go back to the game first";
    return this.#personMoves() ? undefined : "it is not your move";
  }

  /** @param {string} event */
  #play(event) {
    this.clock.press(isMove(event));
    this.match.events.push(event);
    recordEvents(this.game);
    this.#advance();
  }

  /** @param {string} event One that was not made on the board, which is now out of date. */
  #submit(event) {
    if (!this.#state) return;
    this.app.stage.lock();
    this.#play(event);
  }

  #advance() {
    const { game } = this;
    this.#state = undefined;
    this.#endAside();
    gameStore.save(game);
    this.flow.run(async (signal) => {
      const state = (this.#state = await describe(lineOf(game), signal));
      if (!this.#isPaused) {
        record(game, state);
        gameStore.save(game);
      }
      const ongoing = this.#result() === "none";
      const isTimed = ongoing && this.match.events.some(isMove);
      this.clock.set(isTimed ? state.turn : undefined, !this.#isPaused);
      const animation = this.#draw(state);
      if (!ongoing || this.#isPaused || state.turn !== this.match.engine) return;
      await this.#answer(state, animation, signal).catch(
        (error) => signal.aborted || this.#apologise(state, error),
      );
    });
  }

  /**
   * @param {State} state
   * @param {number} animation
   * @param {AbortSignal} signal
   */
  async #answer(state, animation, signal) {
    const { terms, seed } = this.match;
    const line = lineOf(this.game);
    const limits =
      state.legal.length === 1
        ? { movetime: FORCED_MS }
        : (this.clock.limits() ?? { movetime: THINK_MS });
    const wait = animation && animation + (state.table?.demanded ? DEMAND_WAIT_MS : LEAST_WAIT_MS);
    const earliest = performance.now() + wait;
    const { event } = await decide(line, state, { ...limits, skill: terms.level, seed }, signal);
    // An engine's move is checked before it is kept, and the wait is not on its clock.
    await describe(extend(line, event), signal);
    this.clock.stop();
    await pause(earliest - performance.now(), signal);
    this.#play(event);
  }

  /**
   * @param {State} state
   * @param {unknown} error Why the engine did not move.
   */
  #apologise(state, error) {
    this.clock.stop();
    const prompt = [
      el("span", { class: "error" }, `${messageOf(error)}.`),
      button("Ask again", () => this.#advance(), { class: "primary" }),
    ];
    this.app.stage.show({ ...this.#scene(), state, prompt });
  }

  /** Calls off a hint, or a look at an earlier move. */
  #endAside() {
    this.aside.stop();
    this.#advice.textContent = "";
    this.#looksBack = false;
  }

  /** @param {State} state */
  #standingMoves(state) {
    return state.table?.standing.moves ?? this.match.events;
  }

  #scene() {
    return { names: this.game.names, near: /** @type {Side} */ (this.match.engine === 0 ? 1 : 0) };
  }

  /** @param {State} state */
  #draw(state) {
    const root = new MoveNode();
    this.list.draw(
      root,
      root.play(...this.#standingMoves(state)),
      sideToMove(this.game.start.position),
    );
    this.#title.textContent = this.game.title;
    fill(this.#actions, ...this.#buttons());
    /** @param {Colour} colour */
    const onPick = (colour) => this.#play(`pick-${COLOUR_NAMES[colour]}`);
    const shown = { ...state, result: this.#result() };
    return this.app.stage.show({
      ...this.#scene(),
      state: shown,
      prompt: this.#waitsForOtherTab()
        ? pausedPrompt(() => this.#setPaused(false))
        : promptFor(shown, this.game, (answer) => this.#submit(answer)),
      line: lineOf(this.game),
      onMove: this.#personMoves() ? (move) => this.#play(move) : undefined,
      onPick: state.table && onPick,
      held: COLOURS.find((colour) => state.table?.state === `holds-${COLOUR_NAMES[colour]}`),
    });
  }

  #buttons() {
    const { app, game, match } = this;
    const over = this.#result() !== "none";
    const undo = button([icon("undo"), "Undo"], () => this.#undo(), {
      title: "Undo (U)",
      disabled: this.#waitsForOtherTab() || lengthAfterUndo(game) < 0,
    });
    const again = () => rematch(game).then((next) => app.open(next, "play"), report);
    const first = over
      ? [undo, button("Rematch", again, { class: "primary" })]
      : [
          undo,
          button([icon("hint"), "Hint"], () => this.#hint(), {
            title: "Hint (H)",
            disabled: !this.#personMoves(),
          }),
          button([icon("flag"), "Resign"], () => this.#resign(), {
            disabled: this.#isPaused || !match.events.length,
          }),
        ];
    const second = [
      button("New game", () => askForNewGame(app), { title: "New game (N)" }),
      button(over ? "Review" : "Analyse", () => this.#analyse(over)),
    ];
    return [first, second].map((row) => el("div", { class: "buttons" }, ...row));
  }

  /** @param {boolean} review */
  #analyse(review) {
    const { game } = this;
    game.goTo(game.isPlayed ? game.end : game.root);
    this.app.open(game, "analyse", { review });
  }

  /** @param {MoveNode} node */
  #lookAt(node) {
    const present = this.#state;
    if (!present) return;
    this.#endAside();
    if (!node.next()) return void this.#draw(present);
    this.#looksBack = true;
    this.app.stage.lock();
    this.list.draw(node.path()[0]?.parent ?? node, node, sideToMove(this.game.start.position));
    const moves = this.#standingMoves(present).slice(0, node.ply);
    this.aside.run(async (signal) => {
      const state = await describe({ ...lineOf(this.game), moves }, signal);
      const prompt = [
        "An earlier position.",
        button("Back to the game", () => this.#lookAt(node.last()), { class: "primary" }),
      ];
      this.app.stage.show({ ...this.#scene(), state, prompt });
    });
  }

  #undo() {
    const length = lengthAfterUndo(this.game);
    if (length < 0 || this.#waitsForOtherTab()) return;
    if (this.game.result !== "none") return this.#undoInCopy(length);
    this.clock.press(false);
    takeBack(this.game, length);
    this.#restart();
  }

  /** @param {number} length */
  #undoInCopy(length) {
    const copy = new Game(this.game.content());
    takeBack(copy, length);
    this.app.open(copy, "play");
    mention("The finished game stays under Games. You go on in a copy.");
  }

  #hint() {
    const state = this.#state;
    if (!state || !this.#personMoves()) return;
    this.#endAside();
    this.#draw(state);
    this.#advice.textContent = "Thinking…";
    this.aside.run(async (signal) => {
      const movetime = state.legal.length === 1 ? FORCED_MS : THINK_MS / 2;
      const { event, info } = await decide(lineOf(this.game), state, { movetime }, signal);
      this.#advice.textContent = hintText(event, info);
      if (isMove(event)) this.app.stage.mark([{ move: event, kind: "best" }]);
    });
  }

  #resign() {
    const { engine } = this.match;
    const side = engine === undefined ? (this.#state?.turn ?? 0) : other(engine);
    const question =
      engine === undefined ? `Does ${this.game.names[side]} resign?` : "Resign this game?";
    confirmFirst(question, "Resign", () => this.#end(side, "resignation"));
  }

  /**
   * @param {Side} loser
   * @param {"resignation" | "time forfeit"} termination
   */
  #end(loser, termination) {
    if (this.#result() !== "none" || this.#isPaused) return;
    this.clock.press(false);
    this.game.ending = { result: winFor(other(loser)), termination };
    this.#restart();
  }
}

async function lastMatch() {
  const summary = (await gameStore.list()).find(({ isMatch }) => isMatch);
  return summary && gameStore.get(summary.id);
}

/**
 * Goes on with this tab's game, or else the last one played, or else starts one.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function showPlay(app, signal) {
  const game = app.games.play ?? (await lastMatch()) ?? (await newMatch(lastTerms.values));
  signal.throwIfAborted();
  app.adopt(game, "play");
  new Play(app, game, signal);
}
