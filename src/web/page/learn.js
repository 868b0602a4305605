// The section Learn: the rules, each with a small board on which the server plays the example.
import { animate, pathOf, settle } from "./board/animate.js";
import { drawMarks } from "./board/marks.js";
import { BoardView } from "./board/view.js";
import { describe } from "./core/api.js";
import { el, fill } from "./core/dom.js";
import { COLOURS } from "./core/notation.js";
import { button, marble } from "./core/widgets.js";

/** @import { App } from "./app.js" */
/** @import { State } from "./core/types.js" */
/** @typedef {{ title: string, text: string[], position: string, moves: string[] }} Lesson */

/** @type {Lesson[]} */
const LESSONS = [
  {
    title: "Place a marble, remove a ring",
    text: [
      "Take a marble of any colour from the pool, and put it on any vacant ring. Marbles on the board belong to nobody.",
      "Then remove a free ring: a vacant one at the edge, which could slide away without moving another. So the board shrinks with every turn. If no ring is free, you only place.",
    ],
    position: "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 6/8/10 0/0/0 0/0/0 1",
    moves: ["Wd4,a1"],
  },
  {
    title: "If you can jump, you must",
    text: [
      "Any marble can jump over a neighbour, in a straight line, onto a vacant ring. You capture the marble that it passes, and place nothing that turn.",
      "The same marble jumps on for as long as it can. Among several ways to jump, the choice is yours.",
    ],
    position: "1ooo/ooooo/oooooo/oBGoooo/1ooWooo/2ooooo/3ooo 5/7/9 0/0/0 0/0/0 1",
    moves: ["xd2Gd4Wf2"],
  },
  {
    title: "Cut off a full group, and take it",
    text: [
      "When your turn leaves a group of rings cut off, with a marble on every ring, you capture all of those marbles.",
      "A group that still has a vacant ring stays in play, until someone fills it.",
    ],
    position: "W1oo/1oooo/2oooo/1oooooo/1oooGoo/2ooooo/3oooo 5/7/10 0/0/0 0/0/0 1",
    moves: ["Bf1,b2"],
  },
  {
    title: "Give, in order to take",
    text: [
      "Since jumping is compulsory, you can make your opponent take a cheap marble, and keep the move. Each gift removes a ring too.",
      "Here a black marble is given away, and a white one is cut off in return. Strong players chain many such turns.",
    ],
    position: "Wooo/1oooo/2oooo/1oooooo/1ooBooo/2ooooo/3oooo 5/8/9 0/0/0 0/0/0 1",
    moves: ["Be4,a2", "xe3Be5", "Bf1,b2"],
  },
];

/**
 * @param {Lesson} lesson
 * @param {AbortSignal} signal
 */
async function lessonCard({ title, text, position, moves }, signal) {
  const lines = [[], ...moves.map((_, index) => moves.slice(0, index + 1))];
  const states = await Promise.all(
    lines.map((line) => describe({ position, moves: line }, signal)),
  );
  const view = new BoardView();
  let ply = 0;
  const draw = () => {
    view.draw(states[ply].cells);
    drawMarks(view, moves[ply] ? [{ move: moves[ply], kind: "best" }] : []);
    control.textContent = moves[ply] ? `Play ${moves[ply]}` : "Again";
  };
  const control = button("", () => {
    const [before, path] = [view.cells, pathOf(moves[ply] ?? "")];
    ply = (ply + 1) % states.length;
    settle(view);
    draw();
    if (ply)
      animate(view, before, {
        path,
        supply: control,
        winnings: control,
      });
  });
  draw();
  const words = el(
    "div",
    { class: "stack" },
    el("h2", {}, title),
    ...text.map((paragraph) => el("p", {}, paragraph)),
    el("div", {}, control),
  );
  return el("section", { class: "card section lesson" }, words, view.root);
}

/**
 * @param {State} standard
 * @param {State} blitz
 */
function goalCard({ goals, goalOfEach, cells }, blitz) {
  /** @param {number[]} counts */
  const set = (counts) =>
    el(
      "li",
      {},
      ...COLOURS.flatMap((colour, index) =>
        Array.from({ length: counts[index] ?? 0 }, () => marble(colour)),
      ),
    );
  const sets = [
    ...goals.map((_, only) => goals.map((count, index) => (index === only ? count : 0))),
    goals.map(() => goalOfEach),
  ];
  const words = [
    `Two players share one pool of marbles, and a board of ${Object.keys(cells).length} rings or more. The first to capture one of these sets wins: ${goals[0]} white, ${goals[1]} grey, ${goals[2]} black, or ${goalOfEach} of each.`,
    `In blitz, it is ${blitz.goals[0]} white, ${blitz.goals[1]} grey, ${blitz.goals[2]} black, or ${blitz.goalOfEach} of each.`,
  ];
  const text = el(
    "div",
    { class: "stack" },
    el("h1", {}, "How to play ZÈRTZ"),
    ...words.map((paragraph) => el("p", {}, paragraph)),
  );
  return el(
    "section",
    { class: "card section lesson" },
    text,
    el("ul", { class: "sets" }, ...sets.map(set)),
  );
}

/** @type {[string, string][]} */
const NOTATION = [
  ["d4", "A ring: its column, lettered from the left, and its place in it, from the bottom."],
  ["Wd4,a1", "Place a white marble on d4, and remove the ring a1. G is grey, and B is black."],
  ["Wd4", "Only place it, because no ring is free."],
  ["xd2Gd4Wf2", "Jump from d2 over a grey marble to d4, and on over a white one to f2."],
  ["Bf1,b2~", "With optional isolation: leave the marbles that this move cuts off."],
  ["-", "Pass."],
  ["?! ? ??", "After a move: an inaccuracy, a mistake, a blunder."],
  ["+1.2", "The engine’s estimate: Player 1 is ahead by about 1.2 black marbles."],
  ["#5", "Player 1 is proven to win within five turns. −#5 says so of Player 2."],
];

function notationCard() {
  const entries = NOTATION.flatMap(([sample, meaning]) => [
    el("dt", {}, sample),
    el("dd", {}, meaning),
  ]);
  return el(
    "section",
    { class: "card section stack" },
    el("h2", {}, "Reading the moves"),
    el("dl", { class: "notation" }, ...entries),
  );
}

/** @param {App} app */
function closingCard(app) {
  const cases = [
    "When the pool is empty, you place marbles that you have captured.",
    "With nothing to jump or place, you pass. Two passes in a row draw, as does a position that stands a third time.",
    "Whoever fills or removes the last vacant ring takes everything, and wins.",
    "Under the table rules, a marble that you pick must be played. If you overlook a jump, your opponent may demand that you take your move back and jump.",
  ];
  const ways = [
    button("Try a puzzle", () => app.go("puzzles")),
    button("Play a game", () => app.go("play"), { class: "primary" }),
  ];
  const list = el("ul", { class: "cases" }, ...cases.map((text) => el("li", {}, text)));
  return el(
    "section",
    { class: "card section stack" },
    el("h2", {}, "Rare cases"),
    list,
    el("div", { class: "buttons" }, ...ways),
  );
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function showLearn(app, signal) {
  const [standard, blitz] = await Promise.all(
    ["standard", "blitz"].map((variant) => describe({ variant }, signal)),
  );
  const lessons = await Promise.all(LESSONS.map((lesson) => lessonCard(lesson, signal)));
  fill(app.sheet, goalCard(standard, blitz), ...lessons, notationCard(), closingCard(app));
}
