// The section Play: a game against the engine or a person.
import { describe, extend, startOf } from "../core/api.js";
import { el, fill } from "../core/dom.js";
import { Game } from "../core/game.js";
import { onKeys } from "../core/keys.js";
import { moveBox } from "../core/move-box.js";
import { MoveList } from "../core/move-list.js";
import { COLOUR_NAMES, COLOURS, other, sideToMove, winFor } from "../core/notation.js";
import { messageOf, report } from "../core/notices.js";
import { Latest, pause } from "../core/tasks.js";
import { MoveNode } from "../core/tree.js";
import { button, confirmFirst, icon } from "../core/widgets.js";
import { Clock } from "./clock.js";
import {
  isMove,
  lastTerms,
  lengthAfterUndo,
  lineOf,
  newMatch,
  rematch,
  termsText,
} from "./match.js";
import { askForNewGame } from "./new-game.js";
import { decide } from "./opponent.js";
import { hintText, promptFor } from "./prompt.js";

/** @import { App } from "../app.js" */
/** @import { Colour, Side, State } from "../core/types.js" */
/** @import { Match } from "./match.js" */

const THINK_MS = 1000;
const FORCED_MS = 20;
/** The engine answers no sooner, so that the eye can follow. */
const LEAST_WAIT_MS = 150;
const DEMAND_WAIT_MS = 700;

class Play {
  /** @type {State | undefined} Nothing while the next one is on its way. */
  #state;
  #actions = el("div", { class: "stack" });
  #advice = el("p", { class: "advice", role: "status" });

  /**
   * @param {App} app
   * @param {Game} game
   * @param {Match} match
   * @param {AbortSignal} signal
   */
  constructor(app, game, match, signal) {
    this.app = app;
    this.game = game;
    this.match = match;
    this.flow = new Latest(signal);
    this.aside = new Latest(signal);
    this.list = new MoveList((node) => this.#lookAt(node), signal);
    const faces = app.stage.players.map(({ clock }) => clock);
    this.clock = new Clock(match, faces, (side) => this.#end(side, "time forfeit"), signal);
    const box = moveBox(
      () => (this.#personMoves() ? lineOf(match) : undefined),
      (move) => this.#submit(move),
      signal,
    );
    const heading = el(
      "div",
      { class: "heading" },
      el("div", {}, el("h1", {}, game.title), el("p", { class: "help" }, termsText(match.terms))),
    );
    const foot = el("div", { class: "section stack actions" }, this.#advice, this.#actions);
    fill(app.panel, heading, this.list.root, this.list.controls, foot, box);
    onKeys({ u: () => this.#undo(), h: () => this.#hint(), n: () => askForNewGame(app) }, signal);
    addEventListener("pagehide", () => match.terms.minutes && game.save(), { signal });
    this.#advance();
  }

  #result() {
    return this.match.ending?.result ?? this.#state?.result ?? "none";
  }

  #personMoves() {
    return (
      Boolean(this.#state) && this.#result() === "none" && this.#state?.turn !== this.match.engine
    );
  }

  /** @param {string} event */
  #play(event) {
    if (isMove(event)) this.clock.press();
    this.match.events.push(event);
    this.#advance();
  }

  /** @param {string} event One that was not made on the board, which is now out of date. */
  #submit(event) {
    if (!this.#state) return;
    this.app.stage.lock();
    this.#play(event);
  }

  /** @param {boolean} shortened Whether moves were taken back. */
  #advance(shortened = false) {
    this.#state = undefined;
    this.#advice.textContent = "";
    this.aside.stop();
    this.game.save();
    this.flow.run(async (signal) => {
      const state = (this.#state = await describe(lineOf(this.match), signal));
      const ongoing = this.#result() === "none";
      this.#record(state, shortened);
      this.clock.run(ongoing && this.match.events.some(isMove) ? state.turn : undefined);
      const animation = this.#draw(state);
      if (!ongoing || state.turn !== this.match.engine) return;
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
    const line = lineOf(this.match);
    const limits =
      state.legal.length === 1
        ? { movetime: FORCED_MS }
        : (this.clock.limits() ?? { movetime: THINK_MS });
    const wait = animation && animation + (state.table?.demanded ? DEMAND_WAIT_MS : LEAST_WAIT_MS);
    const earliest = performance.now() + wait;
    const { event } = await decide(line, state, { ...limits, skill: terms.level, seed }, signal);
    // An engine's move is checked before it is kept, and the wait is not on its clock.
    await describe(extend(line, event), signal);
    if (isMove(event)) this.clock.press();
    await pause(earliest - performance.now(), signal);
    this.#play(event);
  }

  /**
   * @param {State} state
   * @param {unknown} error Why the engine did not move.
   */
  #apologise(state, error) {
    this.clock.run();
    const prompt = [
      el("span", { class: "error" }, `${messageOf(error)}.`),
      button("Ask again", () => this.#advance(), { class: "primary" }),
    ];
    this.app.stage.show({ ...this.#scene(), state, prompt });
  }

  /**
   * Makes the game's main line the moves played. An overlooked jump is no legal move, so a record
   * starts after the last one that stands.
   * @param {State} state
   * @param {boolean} shortened
   */
  #record(state, shortened) {
    const { game, match } = this;
    const plain = state.table?.plain ?? { ...match.start, moves: match.events };
    if (plain.position !== game.start.position)
      [game.start, game.root] = [startOf(plain), new MoveNode()];
    game.cursor = game.root.play(...plain.moves);
    game.cursor.promote();
    if (shortened) game.cursor.children[0]?.remove();
    game.result = this.#result();
    const lasting = Object.entries(game.tags).filter(
      ([name]) => !/^(Table|Termination)/.test(name),
    );
    const ending = match.ending && { Termination: match.ending.reason };
    game.tags = { ...Object.fromEntries(lasting), ...state.table?.tags, ...ending };
    game.save();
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
      sideToMove(this.match.start.position),
    );
    fill(this.#actions, ...this.#buttons());
    /** @param {Colour} colour */
    const onPick = (colour) => this.#play(`pick-${COLOUR_NAMES[colour]}`);
    const shown = { ...state, result: this.#result() };
    return this.app.stage.show({
      ...this.#scene(),
      state: shown,
      prompt: promptFor(shown, this.match, this.game.names, (answer) => this.#submit(answer)),
      line: lineOf(this.match),
      onMove: this.#personMoves() ? (move) => this.#play(move) : undefined,
      onPick: state.table && onPick,
      held: COLOURS.find((colour) => state.table?.state === `holds-${COLOUR_NAMES[colour]}`),
    });
  }

  #buttons() {
    const { app, match } = this;
    const over = this.#result() !== "none";
    const undo = button([icon("undo"), "Undo"], () => this.#undo(), {
      title: "Undo (U)",
      disabled: lengthAfterUndo(match) < 0 && !match.ending,
    });
    const again = () => rematch(match).then((game) => app.open(game, "play"), report);
    const first = over
      ? [undo, button("Rematch", again, { class: "primary" })]
      : [
          undo,
          button([icon("hint"), "Hint"], () => this.#hint(), {
            title: "Hint (H)",
            disabled: !this.#personMoves(),
          }),
          button([icon("flag"), "Resign"], () => this.#resign(), {
            disabled: !match.events.length,
          }),
        ];
    const second = [
      button("New game", () => askForNewGame(app), { title: "New game (N)" }),
      button(over ? "Review" : "Analyse", () => app.go("analyse", { review: over })),
    ];
    return [first, second].map((row) => el("div", { class: "buttons" }, ...row));
  }

  /** @param {MoveNode} node */
  #lookAt(node) {
    const present = this.#state;
    if (!present) return;
    this.aside.stop();
    if (!node.next()) return void this.#draw(present);
    this.list.draw(node.path()[0]?.parent ?? node, node, sideToMove(this.match.start.position));
    const moves = this.#standingMoves(present).slice(0, node.ply);
    this.aside.run(async (signal) => {
      const state = await describe({ ...lineOf(this.match), moves }, signal);
      const prompt = [
        "An earlier position.",
        button("Back to the game", () => this.#lookAt(node.last()), { class: "primary" }),
      ];
      this.app.stage.show({ ...this.#scene(), state, prompt });
    });
  }

  #undo() {
    const length = lengthAfterUndo(this.match);
    if (length < 0 && !this.match.ending) return;
    // A resignation is undone on its own, and a clock that has run out is wound up again.
    const shortens = this.match.ending?.reason !== "resignation" && length >= 0;
    if (shortens) this.match.events.length = length;
    this.clock.run();
    this.match.remaining = this.match.remaining.map(
      (left) => left || this.match.terms.minutes * 60_000,
    );
    this.match.ending = undefined;
    this.app.stage.lock();
    this.#advance(shortens);
  }

  #hint() {
    const state = this.#state;
    if (!state || !this.#personMoves()) return;
    this.#draw(state);
    this.#advice.textContent = "Thinking…";
    this.aside.run(async (signal) => {
      const movetime = state.legal.length === 1 ? FORCED_MS : THINK_MS / 2;
      const { event, info } = await decide(lineOf(this.match), state, { movetime }, signal);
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
   * @param {"resignation" | "time forfeit"} reason
   */
  #end(loser, reason) {
    if (this.#result() !== "none") return;
    this.clock.run();
    this.match.ending = { result: winFor(other(loser)), reason };
    this.app.stage.lock();
    this.#advance();
  }
}

/**
 * Goes on with the present game, or else the last one played, or else starts one.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function showPlay(app, signal) {
  const game =
    [app.game, ...Game.all()].find((each) => each?.match) ?? (await newMatch(lastTerms.values));
  signal.throwIfAborted();
  app.adopt(game);
  if (game.match) new Play(app, game, game.match, signal);
}
