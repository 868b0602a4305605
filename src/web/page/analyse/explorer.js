// The opening explorer: what the library's games played from the position in view.
import { ask, hasServer, Refusal } from "../core/connection.js";
import { el, fill } from "../core/dom.js";
import { counted } from "../core/notation.js";
import { messageOf } from "../core/notices.js";
import { settings } from "../core/store.js";
import { Latest, pause } from "../core/tasks.js";
import { button, choice } from "../core/widgets.js";
import { NameField, rowFor } from "../library/database.js";

/** @import { App } from "../app.js" */
/** @import { Line } from "../core/types.js" */
/** @import { FoundGame } from "../library/database.js" */

/**
 * @typedef {object} Counts For the side to move.
 * @property {number} games
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number | null} score
 * @property {"win" | "loss" | null} proven
 */

/**
 * @typedef {object} Exploration
 * @property {true} [missing] There is no library, and so no other key.
 * @property {number} games
 * @property {(Counts & { move: string })[]} moves
 * @property {FoundGame[]} latest
 * @property {string[]} players
 */

/** A held arrow key, or typing, passes by without a call for each step. */
const SETTLE_MS = 40;
const FIRST_MOVES = 6;

const kept = settings("explorer", { open: false, player: "", side: 0 });

/** @param {Counts} counts */
function resultBar({ wins, draws, losses }) {
  const parts = Object.entries({ wins, draws, losses }).map(([name, count]) => {
    const part = el("i", { class: name });
    part.style.flexGrow = String(count);
    return part;
  });
  const label = `${wins} won, ${draws} drawn, ${losses} lost`;
  return el("span", { class: "results", role: "img", "aria-label": label, title: label }, ...parts);
}

export class ExplorerPanel {
  #count = el("span", { class: "help" });
  #filters = el("div", { class: "filters" });
  #answer = el("div", { class: "answer" });
  #player = new NameField("Player", () => this.#change({ player: this.#player.name ?? "" }));
  root = el(
    "details",
    { class: "explorer", open: kept.values.open, hidden: !hasServer() },
    el("summary", {}, "Explorer", this.#count),
    this.#filters,
    this.#answer,
  );
  /** @type {Line} */
  #line = {};

  /**
   * @param {App} app
   * @param {(move: string) => void} onPlay
   * @param {AbortSignal} signal
   */
  constructor(app, onPlay, signal) {
    this.app = app;
    this.onPlay = onPlay;
    this.asking = new Latest(signal);
    this.#player.input.value = kept.values.player;
    /** @type {[number, string][]} */
    const sides = [
      [0, "To move"],
      [1, "First"],
      [2, "Second"],
    ];
    this.sides = choice("The player’s side", sides, kept.values.side, (side) =>
      this.#change({ side }),
    );
    fill(this.#filters, this.#player.root, this.sides);
    this.root.addEventListener("toggle", () => {
      if (this.root.open !== kept.values.open) this.#change({ open: this.root.open });
    });
  }

  /** @param {Partial<typeof kept.values>} changes */
  #change(changes) {
    kept.change(changes);
    this.study(this.#line);
  }

  /** @param {Line} line */
  study(line) {
    const { player, side } = kept.values;
    this.#line = line;
    this.sides.hidden = !player;
    // The old moves stay in view until the new ones come, but they are no longer legal.
    this.#answer.inert = true;
    this.asking.stop();
    if (!this.root.open || !hasServer()) return fill(this.#count);
    this.asking.run(async (signal) => {
      await pause(SETTLE_MS, signal);
      const filter = player ? { player, side: side || undefined } : {};
      try {
        this.#draw(await ask("library/explore", { ...line, ...filter }, signal), FIRST_MOVES);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(this.#answer, el("p", { class: "error" }, messageOf(error)));
      }
      this.#answer.inert = false;
      this.#answer.scrollTo(0, 0);
    });
  }

  /**
   * @param {Exploration} exploration
   * @param {number} limit Of the moves shown.
   */
  #draw(exploration, limit) {
    const { missing, games, moves, latest, players } = exploration;
    this.#filters.hidden = Boolean(missing);
    fill(this.#count, !missing && counted(games, "game"));
    if (missing) return fill(this.#answer, this.#advice());
    this.#player.offer(players);
    const none = `No game${kept.values.player && " of this player"} reached this position.`;
    if (!games) return fill(this.#answer, el("p", { class: "help" }, none));
    const showAll = () => this.#draw(exploration, Infinity);
    fill(
      this.#answer,
      moves.length > 0 && this.#table(moves.slice(0, limit)),
      moves.length > limit && button(`All ${moves.length} moves`, showAll, { class: "link" }),
      el("ul", { class: "entries" }, ...latest.map((game) => rowFor(this.app, game))),
    );
  }

  #advice() {
    const link = el("a", { href: "#games" }, "import files");
    const command = el("code", {}, "zertz library import FILE");
    const words = ["There is no library yet. To make one, ", link, " or run ", command, "."];
    return el("p", { class: "help" }, ...words);
  }

  /** @param {Exploration["moves"]} moves */
  #table(moves) {
    const rows = moves.map((counts) => {
      const { move, games, score, proven } = counts;
      const cells = [
        button(move, () => this.onPlay(move), { class: "link" }),
        games.toLocaleString("en"),
        score === null ? "–" : `${Math.round(100 * score)}%`,
        resultBar(counts),
        proven && el("span", { class: `tag ${proven}` }, proven === "win" ? "wins" : "loses"),
      ];
      return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
    });
    const titles = ["Move", "Games", "Score", "", "Proven"].map((title) => el("th", {}, title));
    return el("table", {}, el("thead", {}, el("tr", {}, ...titles)), el("tbody", {}, ...rows));
  }
}
