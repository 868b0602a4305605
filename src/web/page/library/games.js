// The section Games: opens a record, or one of the games that the browser has kept.
import { el, fill } from "../core/dom.js";
import { Game } from "../core/game.js";
import { messageOf } from "../core/notices.js";
import { button, confirmFirst, iconButton } from "../core/widgets.js";
import { openSources } from "./open.js";
import { offerToSave } from "./save.js";
import { summary } from "./summary.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
function opener(app) {
  const complaint = el("p", { class: "error", role: "alert" });
  /** @param {Blob[]} sources */
  const open = (sources) => {
    complaint.textContent = "";
    openSources(app, sources).catch((error) => (complaint.textContent = messageOf(error)));
  };
  const text = el("textarea", {
    rows: 5,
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
 * @param {App} app
 * @param {Game} game
 */
function entry(app, game) {
  const remove = () => {
    game.forget();
    if (app.game?.id === game.id) app.game = undefined;
    app.go("games");
  };
  const open = () => app.open(game, game.match && game.result === "none" ? "play" : "analyse");
  return el(
    "li",
    {},
    button(summary(game), open, { class: "entry" }),
    iconButton("download", "Save", () => offerToSave(game)),
    iconButton("bin", "Delete", () => confirmFirst(`Delete “${game.title}”?`, "Delete", remove)),
  );
}

/** @param {App} app */
export async function showGames(app) {
  const entries = Game.all().map((game) => entry(app, game));
  const note = el("p", { class: "help" }, "This browser keeps every game that you play or open.");
  const kept = el(
    "section",
    { class: "card section stack" },
    el("h1", {}, "Your games"),
    note,
    el("ul", { class: "entries" }, ...entries),
  );
  fill(app.sheet, opener(app), kept);
}
