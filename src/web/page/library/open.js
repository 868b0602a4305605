// Opens records and positions, from a file or from pasted text.
import { Refusal } from "../core/connection.js";
import { el } from "../core/dom.js";
import { takesText } from "../core/keys.js";
import { counted } from "../core/notation.js";
import { report } from "../core/notices.js";
import { button, dialog } from "../core/widgets.js";
import { BOARDS } from "../play/new-game.js";
import { convert, gamesFrom } from "./record.js";
import { summary } from "./summary.js";

/** @import { App } from "../app.js" */
/** @import { Game } from "../core/game.js" */
/** @typedef {{ games: Game[], messages: string[], more: boolean }} Reading */

const MAX_MIB = 8;
/** How the reader's message ends where it had to guess the board. */
const BOARD_IS_OPEN = " (see --board)";

/**
 * @param {Blob} source
 * @param {string} [board]
 * @returns {Promise<Reading>}
 */
async function read(source, board) {
  const name = source instanceof File ? source.name : "pasted text";
  if (source.size > MAX_MIB * 2 ** 20) throw new Refusal(`${name} is larger than ${MAX_MIB} MiB`);
  // Read here, so that a folder or a vanished file fails as such and not as a lost connection.
  const bytes = new Blob([await source.arrayBuffer()]);
  const { text, faults, warnings, more } = await convert(bytes, "json", name, board);
  return { games: gamesFrom(text), messages: [...faults, ...warnings], more };
}

/**
 * One good game opens at once; of several, or after a message, the player picks one.
 * @param {App} app
 * @param {Blob[]} sources
 * @param {string} [board]
 */
export async function openSources(app, sources, board) {
  const readings = await Promise.all(sources.map((source) => read(source, board)));
  const games = readings.flatMap((reading) => reading.games);
  const messages = readings.flatMap((reading) => reading.messages);
  if (!games.length) throw new Refusal(`cannot open ${messages[0] ?? "that"}`);
  if (games.length === 1 && !messages.length) return app.open(games[0], "analyse");
  const rows = games.map((game) =>
    el(
      "li",
      {},
      button(summary(game), () => app.open(game, "analyse"), { class: "entry" }),
    ),
  );
  const boards = BOARDS.map(([rings, label]) =>
    button(label, () => {
      close();
      openSources(app, sources, rings).catch(report);
    }),
  );
  const close = dialog(
    `Found ${counted(games.length, "game")}`,
    readings.some(({ more }) => more) &&
      el("p", { class: "help" }, "These are only the first. Split the file to reach the rest."),
    ...messages.map((message) => el("p", { class: "error" }, message.replace(BOARD_IS_OPEN, ""))),
    messages.some((message) => message.includes(BOARD_IS_OPEN)) &&
      el("div", { class: "buttons" }, ...boards),
    el("ul", { class: "entries" }, ...rows),
  );
}

/**
 * @param {App} app
 * @param {DataTransfer | null} data
 */
function openTransfer(app, data) {
  const text = data?.getData("text/plain").trim();
  const sources = data?.files.length ? [...data.files] : text ? [new Blob([text])] : [];
  if (sources.length) openSources(app, sources).catch(report);
}

/** @param {App} app */
export function acceptDropAndPaste(app) {
  /** @param {boolean} on */
  const invite = (on) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    invite(true);
  });
  addEventListener("dragleave", () => invite(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    invite(false);
    openTransfer(app, event.dataTransfer);
  });
  addEventListener(
    "paste",
    (event) => takesText(event.target) || openTransfer(app, event.clipboardData),
  );
}
