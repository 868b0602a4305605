// The section Games: opens a record, or one of the games that the browser has kept.
import { hasServer } from "../core/connection.js";
import { el, fill } from "../core/dom.js";
import { messageOf, report } from "../core/notices.js";
import { Latest, sparingly } from "../core/tasks.js";
import { button, confirmFirst, dialog, iconButton } from "../core/widgets.js";
import { gameStore } from "../storage/game-store.js";
import { GameList } from "./list.js";
import { openSources } from "./open.js";
import { offerToSave } from "./save.js";
import { LibraryCard } from "./search.js";

/** @import { App } from "../app.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Summary } from "../storage/summary.js" */

const NAME_LENGTH = 100;
const UPDATE_MS = 200;

/** @param {App} app */
function opener(app) {
  const complaint = el("p", { class: "error", role: "alert" });
  /** @param {Blob[]} sources */
  const open = (sources) => {
    complaint.textContent = "";
    openSources(app, sources).catch((error) => (complaint.textContent = messageOf(error)));
  };
  const text = el("textarea", {
    rows: 3,
    spellcheck: "false",
    "aria-label": "A record or a position",
    placeholder: "1. Wd4,a1 Bd6,g4 …",
  });
  const files = el("input", { type: "file", multiple: true, hidden: true });
  files.addEventListener("change", () => {
    open([...(files.files ?? [])]);
    files.value = "";
  });
  const buttons = [
    button("Choose a file", () => files.click()),
    button("Open the text", () => open([new Blob([text.value])]), { class: "primary" }),
  ];
  return el(
    "section",
    { class: "card section stack" },
    el("h1", {}, "Open a game"),
    el(
      "p",
      { class: "help" },
      "Drop a file or paste, here or anywhere on the page: Boardspace’s SGF or an archive of it, ZEN, a list of moves, or a position in ZIP.",
    ),
    text,
    complaint,
    el("div", { class: "buttons" }, ...buttons),
    files,
  );
}

/**
 * A row holds only a summary, so each action takes the game as it is now.
 * @param {Summary} summary
 * @param {(game: Game) => unknown} action
 */
function withGame({ id, title }, action) {
  const act = async () => {
    const game = await gameStore.get(id);
    if (!game) throw new Error(`“${title}” is no longer stored`);
    action(game);
  };
  act().catch(report);
}

/** @param {Summary} summary */
function askForName(summary) {
  const input = el("input", { "aria-label": "Name", value: summary.title, maxlength: NAME_LENGTH });
  const rename = () => {
    close();
    withGame(summary, (game) => {
      const name = input.value.trim();
      if (name) game.tags.Name = name;
      else delete game.tags.Name;
      gameStore.save(game);
    });
  };
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    rename();
  });
  const close = dialog("Rename", input, button("Rename", rename, { class: "primary" }));
  input.focus();
  input.select();
}

/**
 * @param {App} app
 * @param {Summary} summary
 */
function buttonsFor(app, summary) {
  const remove = () => {
    app.release(summary.id);
    gameStore.delete(summary.id).catch(report);
  };
  return [
    iconButton("pencil", "Rename", () => askForName(summary)),
    iconButton("download", "Save", () => withGame(summary, offerToSave)),
    iconButton("bin", "Delete", () => confirmFirst(`Delete “${summary.title}”?`, "Delete", remove)),
  ];
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function showGames(app, signal) {
  /** @param {Game} game */
  const open = (game) => app.open(game, game.match && game.result === "none" ? "play" : "analyse");
  const list = new GameList(
    (summary) => withGame(summary, open),
    (summary) => buttonsFor(app, summary),
  );
  const reading = new Latest(signal);
  const update = () =>
    reading.run(async (current) => {
      const summaries = await gameStore.list();
      current.throwIfAborted();
      list.show(summaries);
    });
  const heading = el("h1", {}, "Your games");
  fill(app.sheet, opener(app), el("section", { class: "card section stack" }, heading, list.root));
  if (hasServer()) app.sheet.append(new LibraryCard(app, signal).root);
  gameStore.on("listed", sparingly(UPDATE_MS, update), signal);
  update();
}
