// A list of games that can be searched. It draws only the first of them, so it may be long.
import { el, fill } from "../core/dom.js";
import { counted, resultText } from "../core/notation.js";
import { button } from "../core/widgets.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Summary } from "../storage/summary.js" */

const PAGE_SIZE = 50;
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/**
 * The day of the game, or else of its last change. An unknown spelling is shown as it is.
 * @param {Summary} summary
 */
function dateText({ date, updated }) {
  const changed = new Date(updated);
  if (!date) return `${changed.getDate()} ${MONTHS[changed.getMonth()]} ${changed.getFullYear()}`;
  const [, year, month, day] = /^(\d{4})[.-](0[1-9]|1[0-2])[.-](\d\d)$/.exec(date) ?? [];
  if (year) return `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}`;
  // Boardspace writes "Mon Jan 01 12:00:00 UTC 2001".
  return date.replace(/^\w{3} (\w{3}) 0?(\d+) [\d:]+ \S+ (\d{4})$/, "$2 $1 $3");
}

/** @param {Summary} summary */
function detailsText(summary) {
  const { ending, names, isMatch, moves, board, isReviewed } = summary;
  const isOver = ending.result !== "none";
  const details = [
    isOver ? resultText(ending.result, names, ending.termination) : isMatch && "In progress",
    counted(moves, "move"),
    `${board} rings`,
    isReviewed && "reviewed",
    dateText(summary),
  ];
  return details.filter(Boolean).join(" · ");
}

/** @param {string} text Without case and accents, which a search ignores. */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export class GameList {
  #search = el("input", {
    type: "search",
    "aria-label": "Search the games",
    placeholder: "Search by name, date or result",
  });
  #count = el("p", { class: "help", role: "status" });
  #rows = el("ul", { class: "entries" });
  #more = button("Show more", () => this.#draw(this.#shown + PAGE_SIZE));
  root = el("div", { class: "stack" }, this.#search, this.#count, this.#rows, this.#more);
  /** @type {{ summary: Summary, words?: string }[]} */
  #games = [];
  #shown = PAGE_SIZE;
  /** @type {string | undefined} Tells whether the games have changed. */
  #key;

  /**
   * @param {(summary: Summary) => void} onOpen
   * @param {(summary: Summary) => Child[]} [buttonsFor]
   */
  constructor(onOpen, buttonsFor) {
    this.onOpen = onOpen;
    this.buttonsFor = buttonsFor;
    this.#search.hidden = this.#more.hidden = true;
    this.#search.addEventListener("input", () => this.#draw(PAGE_SIZE));
  }

  /** @param {Summary[]} summaries */
  show(summaries) {
    // A row that is replaced between press and release would lose its click.
    const key = String(summaries.map(({ id, updated }) => `${id} ${updated}`));
    if (key === this.#key) return;
    this.#key = key;
    this.#games = summaries.map((summary) => ({ summary }));
    this.#draw(this.#shown);
  }

  #matches() {
    const wanted = folded(this.#search.value).split(/\s+/).filter(Boolean);
    return this.#games.filter((game) =>
      wanted.every((word) => {
        const { title, names, event, date } = game.summary;
        game.words ??= folded([title, ...names, event, date, detailsText(game.summary)].join(" "));
        return game.words.includes(word);
      }),
    );
  }

  /** @param {number} limit */
  #draw(limit) {
    const [matches, all] = [this.#matches(), counted(this.#games.length, "game")];
    this.#shown = limit;
    this.#search.hidden = this.#games.length < 2 && !this.#search.value;
    this.#more.hidden = matches.length <= limit;
    const found = matches.length.toLocaleString("en");
    this.#count.textContent = this.#search.value ? `${found} of ${all}` : all;
    fill(this.#rows, ...matches.slice(0, limit).map(({ summary }) => this.#row(summary)));
  }

  /** @param {Summary} summary */
  #row(summary) {
    const label = [
      el("strong", {}, summary.title),
      el("span", { class: "help" }, detailsText(summary)),
    ];
    const open = button(label, () => this.onOpen(summary), { class: "entry" });
    return el("li", {}, open, ...(this.buttonsFor?.(summary) ?? []));
  }
}
