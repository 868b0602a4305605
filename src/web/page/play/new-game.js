// The dialog that sets the terms of a game.
import { el } from "../core/dom.js";
import { report } from "../core/notices.js";
import { button, choice, dialog, toggle } from "../core/widgets.js";
import { lastTerms, newMatch } from "./match.js";

/** @import { App } from "../app.js" */
/** @import { Start } from "../core/types.js" */
/** @import { Terms } from "./match.js" */

/** @type {[string, string][]} */
export const BOARDS = [
  ["37", "37 rings"],
  ["48", "48 rings"],
  ["61", "61 rings"],
];
/** @type {[string, string][]} */
export const VARIANTS = [
  ["standard", "Standard"],
  ["blitz", "Blitz"],
];
const CLOCKS = [
  [0, 0],
  [1, 2],
  [3, 2],
  [5, 5],
  [10, 10],
  [30, 20],
];

/** @param {Terms} terms */
function opponentFields(terms) {
  /** @type {[number, number][]} */
  const levels = Array.from({ length: 10 }, (_, index) => [index + 1, index + 1]);
  /** @type {[Terms["order"], string][]} */
  const orders = [
    ["first", "First"],
    ["second", "Second"],
    ["random", "At random"],
  ];
  /** @type {[Terms["opponent"], string][]} */
  const opponents = [
    ["engine", "The engine"],
    ["person", "A person beside you"],
  ];
  const engine = el(
    "div",
    { class: "stack", hidden: terms.opponent !== "engine" },
    choice("Level", levels, terms.level, (level) => (terms.level = level)),
    choice("You move", orders, terms.order, (order) => (terms.order = order)),
  );
  const opponent = choice("Opponent", opponents, terms.opponent, (value) => {
    terms.opponent = value;
    engine.hidden = value !== "engine";
  });
  return [opponent, engine];
}

/** @param {Terms} terms */
function clockField(terms) {
  /** @type {[number, string][]} */
  const options = CLOCKS.map(([minutes, increment], index) => [
    index,
    minutes ? `${minutes}+${increment}` : "None",
  ]);
  const chosen = CLOCKS.findIndex(([minutes]) => minutes === terms.minutes);
  return choice("Clock (minutes + seconds a move)", options, chosen, (index) => {
    [terms.minutes, terms.increment] = CLOCKS[index];
  });
}

/** @param {{ board: string, variant: string }} rules */
export function boardFields(rules) {
  return [
    choice("Board", BOARDS, rules.board, (board) => (rules.board = board)),
    choice("Variant", VARIANTS, rules.variant, (variant) => (rules.variant = variant)),
  ];
}

/** @param {{ isolation: string }} rules */
export function isolationFields(rules) {
  return [
    toggle(
      "Optional isolation",
      rules.isolation === "optional",
      (on) => (rules.isolation = on ? "optional" : "automatic"),
    ),
    el("p", { class: "help" }, "You are asked whether to claim a group that is cut off."),
  ];
}

/** @param {Terms} terms */
function tableFields(terms) {
  return [
    toggle("Table rules", terms.table, (table) => (terms.table = table)),
    el(
      "p",
      { class: "help" },
      "A picked marble must be played. A jump can be overlooked, and then demanded.",
    ),
  ];
}

/**
 * @param {App} app
 * @param {Start} [start] A position to play from, which settles the board and the variant.
 * @param {() => void} [onBegun]
 */
export function askForNewGame(app, start, onBegun) {
  const terms = { ...lastTerms.values, ...(start && { isolation: start.isolation }) };
  const begin = async () => {
    close();
    lastTerms.change(terms);
    const rules = start && { board: start.board, variant: start.variant };
    app.open(await newMatch({ ...terms, ...rules }, start?.position), "play");
    onBegun?.();
  };
  const go = button("Start", () => begin().catch(report), { class: "primary" });
  const close = dialog(
    start ? "Play from this position" : "New game",
    ...opponentFields(terms),
    ...(start ? [] : boardFields(terms)),
    clockField(terms),
    ...tableFields(terms),
    ...isolationFields(terms),
    go,
  );
  go.focus({ preventScroll: true });
}
