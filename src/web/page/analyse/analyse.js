// The section Analyse: any move by either side, with the engine looking on.
import { describe, startOf } from "../core/api.js";
import { Refusal } from "../core/connection.js";
import { el, fill } from "../core/dom.js";
import { outcome } from "../core/ending.js";
import { onKeys } from "../core/keys.js";
import { moveBox } from "../core/move-box.js";
import { MoveList } from "../core/move-list.js";
import { resultText, sideToMove, turnText } from "../core/notation.js";
import { report } from "../core/notices.js";
import { Latest, pause } from "../core/tasks.js";
import { button, confirmFirst, iconButton, toggle } from "../core/widgets.js";
import { offerToSave } from "../library/save.js";
import { askForNewGame } from "../play/new-game.js";
import { gameStore } from "../storage/game-store.js";
import { EnginePanel } from "./engine-panel.js";
import { Explanation } from "./explanation.js";
import { ExplorerPanel } from "./explorer.js";
import { askForNewBoard, newBoard } from "./new-board.js";
import { OpeningPanel } from "./openings.js";
import { askForPreferences, preferences } from "./preferences.js";
import { notesOf, ReviewPanel } from "./review.js";
import { SafetyMap } from "./safety.js";

/** @import { App, Intent } from "../app.js" */
/** @import { Game } from "../core/game.js" */
/** @import { MoveNode } from "../core/tree.js" */
/** @import { State } from "../core/types.js" */

/** A held arrow key passes positions by without starting a search at each. */
const SETTLE_MS = 40;

class Analysis {
  #switches = el("div", { class: "switches" });
  #edits = el("div");
  #actions = el("div", { class: "section stack actions" });
  /** @type {(() => void) | undefined} */
  #withdrawQuestion;

  /**
   * @param {App} app
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(app, game, signal) {
    this.app = app;
    this.game = game;
    this.flow = new Latest(signal);
    this.explaining = new Latest(signal);
    /** @param {MoveNode} node */
    const go = (node) => this.go(node);
    this.list = new MoveList(go, signal);
    this.list.onLine = (from, moves) => go(game.explore(from, moves)[0]);
    this.explanation = new Explanation(app.stage);
    /** @type {(from: MoveNode, moves: string[]) => void} */
    const explain = (from, moves) => this.#explain(from, moves);
    this.engine = new EnginePanel(
      app.stage,
      (moves, steps) => this.#play(moves, steps),
      (moves) => explain(game.cursor, moves),
      signal,
    );
    this.openings = new OpeningPanel((lines) => this.#addLines(lines));
    this.explorer = new ExplorerPanel(app, (move) => this.#play([move]), signal);
    this.safety = new SafetyMap(app.stage, signal);
    this.review = new ReviewPanel(
      game,
      { go, explain, retry: (side) => app.go("retry", { side }) },
      signal,
    );
    const box = moveBox(
      () => game.lineTo(game.cursor),
      (move) => this.#play([move]),
      signal,
    );
    const gear = iconButton("gear", "Engine settings", () =>
      askForPreferences(() => go(game.cursor)),
    );
    const heading = el("div", { class: "heading" }, this.engine.score, this.engine.status, gear);
    const { engine, safety, openings, list, review } = this;
    fill(
      app.panel,
      heading,
      this.#switches,
      engine.root,
      this.explanation.root,
      safety.root,
      openings.root,
      this.explorer.root,
      list.root,
      list.controls,
      review.root,
      this.#actions,
      el("div", { class: "edits" }, box, this.#edits),
    );
    this.#drawSwitches();
    const keys = {
      e: () => this.#flip("engine"),
      t: () => this.#flip("threat"),
      s: () => this.#flip("safety"),
      n: () => askForNewBoard(app, game.start),
    };
    onKeys({ ...keys, p: () => this.#play([engine.best() ?? []].flat()) }, signal);
    gameStore.on("changed", (changed) => changed === game && this.#refresh(), signal);
  }

  /** Shows what another tab has made of the game. */
  #refresh() {
    this.#withdrawQuestion?.();
    this.app.stage.lock();
    this.go(this.game.cursor);
  }

  /** @param {MoveNode} node */
  go(node) {
    const { game } = this;
    game.goTo(node);
    gameStore.save(game);
    this.engine.stop();
    this.safety.stop();
    this.openings.clear();
    this.#drawPanel();
    const line = game.lineTo(game.cursor);
    this.explorer.study(line);
    this.flow.run(async (signal) => {
      const state = await describe(line, signal);
      this.#drawStage(state);
      this.explanation.draw(line.moves ?? []);
      await pause(SETTLE_MS, signal);
      this.engine.study(line, state, game.names);
      const lost = await this.openings.study(line, state, game.names, signal);
      if (preferences.values.safety) this.safety.study(line, state, lost);
    });
  }

  /**
   * @param {string[]} moves
   * @param {number} steps How many of them to go on by.
   */
  #play(moves, steps = moves.length) {
    const node = this.game.explore(this.game.cursor, moves)[steps - 1];
    if (node) this.go(node);
  }

  /**
   * Adds a winning line, and makes its first move. Another engine's line may stop short of the win.
   * @param {MoveNode} from
   * @param {string[]} moves
   */
  #explain(from, moves) {
    this.go(this.game.explore(from, moves)[0]);
    this.explaining.run(async (signal) => {
      await this.explanation.take(this.game.lineTo(from), moves, signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      this.go(this.game.cursor);
    });
  }

  /** @param {string[][]} lines The first becomes the one that a step forward follows. */
  #addLines(lines) {
    for (const moves of lines) this.game.explore(this.game.cursor, moves);
    this.#play(lines[0], 1);
  }

  /** @param {"engine" | "threat" | "safety"} key */
  #flip(key) {
    preferences.change({ [key]: !preferences.values[key] });
    this.#drawSwitches();
    this.go(this.game.cursor);
  }

  /** @param {State} state */
  #drawStage(state) {
    const { names, match, cursor } = this.game;
    const prompt =
      state.result === "none"
        ? [el("strong", {}, turnText(names[state.turn]))]
        : outcome(state, cursor.moves(), names);
    const near = match?.engine === 0 ? 1 : 0;
    this.app.stage.show({
      state,
      names,
      near,
      line: this.game.lineTo(cursor),
      prompt,
      onMove: (move) => this.go(this.game.explore(cursor, [move])[0]),
    });
  }

  #drawSwitches() {
    const { engine, threat, safety } = preferences.values;
    fill(
      this.#switches,
      toggle("Engine", engine, () => this.#flip("engine"), "The score and the best lines (E)"),
      toggle(
        "Threat",
        threat,
        () => this.#flip("threat"),
        "What the opponent would do if it were their move (T)",
      ),
      toggle(
        "Safety map",
        safety,
        () => this.#flip("safety"),
        "Red: the share of the moves through a ring that lose by force (S)",
      ),
    );
  }

  #drawPanel() {
    const { game, app } = this;
    this.list.notes = notesOf(game);
    this.list.names = game.names;
    const result =
      game.result === "none" ? "" : resultText(game.result, game.names, game.tags.Termination);
    this.list.draw(game.root, game.cursor, sideToMove(game.start.position), result);
    this.review.draw();
    const buttons = [
      this.review.isDue() && button("Review", () => this.review.start(), { class: "primary" }),
      button("Play from here", () => this.#playOn().catch(report)),
      button("New", () => askForNewBoard(app, game.start), {
        "aria-label": "New board",
        title: "Analyse on a new board (N)",
      }),
      button("Save", () => offerToSave(game)),
    ];
    fill(
      this.#edits,
      iconButton("promote", "Make this the main line", () => this.#promote(), {
        disabled: game.cursor.isOnMainLine(),
      }),
      iconButton("bin", "Delete from this move on", () => this.#delete(), {
        disabled: !game.cursor.parent,
      }),
    );
    fill(this.#actions, el("div", { class: "buttons" }, ...buttons));
  }

  async #playOn() {
    const state = await describe(this.game.lineTo(this.game.cursor));
    if (state.result !== "none") throw new Error("the game is over here: step back first");
    askForNewGame(this.app, startOf(state));
  }

  #promote() {
    this.game.promote(this.game.cursor);
    this.go(this.game.cursor);
  }

  #delete() {
    const { game } = this;
    const node = game.cursor;
    const remove = () => {
      game.remove(node);
      this.go(game.cursor);
    };
    const isMain = node.isOnMainLine();
    if (!isMain && !node.children.length && !node.comment && !node.ending) return remove();
    const hasResult = (isMain && game.result !== "none") || node.all().some(({ ending }) => ending);
    const consequences = [
      hasResult && "The game’s result goes too.",
      isMain && game.isPlayed && "In Play, the game goes back to before this move.",
    ];
    const question = `Delete ${node.move} and all after it?`;
    const consequence = consequences.filter(Boolean).join(" ");
    this.#withdrawQuestion = confirmFirst(question, "Delete", remove, consequence);
  }
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Intent} intent
 */
export async function showAnalysis(app, signal, intent) {
  const game = app.games.analyse ?? app.games.play ?? (await newBoard({}));
  signal.throwIfAborted();
  app.adopt(game, "analyse");
  const analysis = new Analysis(app, game, signal);
  analysis.go(game.cursor);
  if (intent.review && analysis.review.isDue()) analysis.review.start();
}
