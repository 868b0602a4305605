// The library's card in Games: imports files into it, and searches it.
import { ask, Refusal } from "../core/connection.js";
import { el, fill } from "../core/dom.js";
import { counted } from "../core/notation.js";
import { messageOf } from "../core/notices.js";
import { Latest, pause } from "../core/tasks.js";
import { button, choice } from "../core/widgets.js";
import { NameField, rowFor } from "./database.js";
import { inPlainWords } from "./messages.js";
import { bytesOf } from "./open.js";

/** @import { App } from "../app.js" */
/** @import { FoundGame } from "./database.js" */
/** @typedef {{ added: number, known: number, faults: string[], warnings: string[] }} Imported */

const PAGE_SIZE = 20;
const MOST_LISTED = 5000;
const MOST_MESSAGES = 20;
const TYPING_MS = 120;

/** @type {Record<string, [string, [string | undefined, string][]]>} */
const CHOICES = {
  board: [
    "Rings",
    [
      [undefined, "Any"],
      ["37", "37"],
      ["48", "48"],
      ["61", "61"],
    ],
  ],
  result: [
    "Result for the player",
    [
      [undefined, "Any"],
      ["win", "Won"],
      ["loss", "Lost"],
      ["draw", "Drawn"],
    ],
  ],
};

/**
 * Never fails, so that one bad file does not keep the others out.
 * @param {File} file
 * @returns {Promise<Imported>}
 */
async function importFile(file) {
  try {
    const query = new URLSearchParams({ name: file.name.slice(0, 100) });
    return await ask(`library/import?${query}`, await bytesOf(file));
  } catch (error) {
    const faults = [`${file.name}: ${/** @type {Error} */ (error).message}`];
    return { added: 0, known: 0, faults, warnings: [] };
  }
}

export class LibraryCard {
  #progress = el("progress", { hidden: true, "aria-label": "Importing" });
  #outcome = el("div", { role: "status" });
  #player = new NameField("Player", () => this.#search());
  #opponent = new NameField("Opponent", () => this.#search());
  #filters = el("div", { class: "filters", hidden: true }, this.#player.root, this.#opponent.root);
  #results = el("div", { class: "stack" });
  /** @type {Record<string, string | undefined>} */
  #filter = {};

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.app = app;
    this.searching = new Latest(signal);
    this.#filters.append(this.#dateField("since", "Since"), this.#dateField("until", "Until"));
    for (const [key, [legend, options]] of Object.entries(CHOICES))
      this.#filters.append(choice(legend, options, undefined, (value) => this.#change(key, value)));
    this.start = button("Import files", () => this.#chooseFiles());
    const title = el(
      "div",
      { class: "title" },
      el("h1", {}, "Library"),
      this.#progress,
      this.start,
    );
    const parts = [title, this.#outcome, this.#filters, this.#results];
    this.root = el("section", { class: "card section stack library" }, ...parts);
    this.#search(PAGE_SIZE, 0);
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  #dateField(key, label) {
    const input = el("input", { "aria-label": label, placeholder: `${label}, such as 2024-03` });
    input.addEventListener("change", () => this.#change(key, input.value.trim() || undefined));
    return input;
  }

  /**
   * @param {string} key
   * @param {string | undefined} value
   */
  #change(key, value) {
    this.#filter[key] = value;
    this.#search();
  }

  #chooseFiles() {
    this.picker = el("input", { type: "file", multiple: true });
    const { picker } = this;
    picker.addEventListener("change", () => this.#import([...(picker.files ?? [])]));
    picker.click();
  }

  /** @param {File[]} files */
  async #import(files) {
    /** @type {Imported[]} */
    const all = [];
    [this.start.disabled, this.#progress.hidden] = [true, false];
    this.#progress.removeAttribute("value");
    for (const file of files)
      this.#progress.value = all.push(await importFile(file)) / files.length;
    [this.start.disabled, this.#progress.hidden] = [false, true];
    /** @param {"added" | "known"} key */
    const total = (key) => all.reduce((sum, each) => sum + each[key], 0);
    const messages = all.flatMap(({ faults, warnings }) => [...faults, ...warnings]);
    const rest = messages.splice(MOST_MESSAGES).length;
    const known = total("known") ? ` It had ${total("known").toLocaleString("en")} already.` : "";
    fill(
      this.#outcome,
      el("p", {}, `Added ${counted(total("added"), "game")} to the library.${known}`),
      ...messages.map((message) => el("p", { class: "error" }, inPlainWords(message))),
      rest > 0 && el("p", { class: "error" }, `And ${counted(rest, "more message")}.`),
    );
    this.#search(PAGE_SIZE, 0);
  }

  #search(limit = PAGE_SIZE, delay = TYPING_MS) {
    const [player, opponent] = [this.#player.name, this.#opponent.name];
    const request = { ...this.#filter, player, opponent, limit };
    this.searching.run(async (signal) => {
      await pause(delay, signal);
      try {
        this.#draw(await ask("library/find", request, signal), limit);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(this.#results, el("p", { class: "error" }, messageOf(error)));
      }
    });
  }

  /**
   * @param {{ missing?: true, games: FoundGame[], more: boolean, players: string[], opponents: string[] }} answer
   * @param {number} limit
   */
  #draw({ missing, games, more, players, opponents }, limit) {
    this.#filters.hidden = Boolean(missing);
    const advice =
      "Import an archive to search it here, and to explore its openings in Analyse. For files over 8 MiB, run “zertz library import FILE”.";
    if (missing) return fill(this.#results, el("p", { class: "help" }, advice));
    this.#player.offer(players);
    this.#opponent.offer(opponents);
    fill(
      this.#results,
      !games.length && el("p", { class: "help" }, "No game fits."),
      el("ul", { class: "entries" }, ...games.map((game) => rowFor(this.app, game))),
      more &&
        2 * limit <= MOST_LISTED &&
        button("Show earlier games", () => this.#search(2 * limit, 0)),
    );
  }
}
