// Opens records and positions, from a file or from pasted text.
import { el } from "../core/dom.js";
import { takesText } from "../core/keys.js";
import { counted } from "../core/notation.js";
import { mention, report } from "../core/notices.js";
import { button, dialog } from "../core/widgets.js";
import { BOARDS } from "../play/new-game.js";
import { gameStore } from "../storage/game-store.js";
import { summaryOf } from "../storage/summary.js";
import { GameList } from "./list.js";
import { inPlainWords, leavesBoardOpen } from "./messages.js";
import { convert, gamesFrom } from "./record.js";

/** @import { App } from "../app.js" */
/** @import { Game } from "../core/game.js" */
/** @typedef {{ games: Game[], messages: string[] }} Reading */

const MAX_MIB = 8;

/** @param {Blob} source */
export async function bytesOf(source) {
  if (source.size > MAX_MIB * 2 ** 20) throw new Error(`it is larger than ${MAX_MIB} MiB`);
  // Read here, so that a folder or a vanished file fails as such and not as a lost connection.
  const bytes = await source.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new Error("it cannot be read: is it a folder?");
  return new Blob([bytes]);
}

/**
 * Never fails, so that one bad file does not keep the others out.
 * @param {Blob} source
 * @param {string} [board]
 * @returns {Promise<Reading>}
 */
async function read(source, board) {
  const name = source instanceof File ? source.name : "the text";
  try {
    const bytes = await bytesOf(source);
    const { text, faults, warnings, more } = await convert(bytes, "json", name, board);
    const games = gamesFrom(text);
    const cut = `${name}: only its first ${games.length} games were read. Split it to reach the rest.`;
    return { games, messages: [...faults, ...warnings, ...(more ? [cut] : [])] };
  } catch (error) {
    return { games: [], messages: [`${name}: ${/** @type {Error} */ (error).message}`] };
  }
}

/**
 * @param {App} app
 * @param {Game[]} games
 */
async function keepAll(app, games) {
  const { added } = await gameStore.import(games);
  app.go("games");
  const known = games.length - added;
  mention(`Added ${counted(added, "game")}.${known ? ` You had ${known} already.` : ""}`);
}

/**
 * @param {App} app
 * @param {Reading} reading
 * @param {(board: string) => void} readAgain
 */
function offerChoice(app, { games, messages }, readAgain) {
  const byId = new Map(games.map((game) => [game.id, game]));
  const list = new GameList(({ id }) =>
    app.openImported(/** @type {Game} */ (byId.get(id))).catch(report),
  );
  list.show(games.map((game) => summaryOf(game)));
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    close();
    action();
  };
  const boards = BOARDS.map(([rings, label]) =>
    button(
      label,
      closing(() => readAgain(rings)),
    ),
  );
  const keep = closing(() => keepAll(app, games).catch(report));
  const close = dialog(
    `Found ${counted(games.length, "game")}`,
    games.length > 1 && button("Keep all", keep, { class: "primary" }),
    ...messages.map((message) => el("p", { class: "error" }, inPlainWords(message))),
    messages.some(leavesBoardOpen) && el("div", { class: "buttons" }, ...boards),
    list.root,
  );
}

/**
 * One good game opens at once. Of several, or after a message, the player picks one or keeps all.
 * @param {App} app
 * @param {Blob[]} sources
 * @param {string} [board]
 */
export async function openSources(app, sources, board) {
  const readings = [];
  for (const source of sources) readings.push(await read(source, board));
  const games = readings.flatMap((reading) => reading.games);
  const messages = readings.flatMap((reading) => reading.messages);
  if (!games.length)
    throw new Error(messages.map((text) => `Cannot open ${inPlainWords(text)}`).join("\n"));
  if (games.length === 1 && !messages.length) return app.openImported(games[0]);
  offerChoice(app, { games, messages }, (rings) => openSources(app, sources, rings).catch(report));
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
