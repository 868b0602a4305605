// Saves a game as a file, or copies it.
import { notesOf } from "../analyse/review.js";
import { describe } from "../core/api.js";
import { el } from "../core/dom.js";
import { copy, report } from "../core/notices.js";
import { button, dialog } from "../core/widgets.js";
import { convert, recordOf } from "./record.js";

/** @import { Game } from "../core/game.js" */

const KEEP_LINK_MS = 60_000;

/**
 * @param {Game} game
 * @param {string} format
 */
export async function textOf(game, format) {
  const record = recordOf(game, { notes: notesOf(game), whole: format !== "moves" });
  const { text, faults } = await convert(record, format, "this game");
  if (faults.length) throw new Error(faults[0]);
  return text;
}

/**
 * @param {Game} game
 * @param {string} format
 */
async function download(game, format) {
  const href = URL.createObjectURL(new Blob([await textOf(game, format)]));
  const name = game.title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80);
  el("a", { href, download: `${name || "game"}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_LINK_MS);
}

/** @param {Game} game */
export function offerToSave(game) {
  /**
   * @param {string} label
   * @param {() => Promise<void>} action
   */
  const way = (label, action) => button(label, () => action().catch(report).finally(close));
  const position = async () => (await describe(game.lineTo(game.cursor))).position;
  const close = dialog(
    "Save or copy",
    el(
      "p",
      { class: "help" },
      "ZEN keeps everything, and zertz.app reads it. SGF is Boardspace’s format.",
    ),
    el(
      "div",
      { class: "buttons" },
      way("Download ZEN", () => download(game, "zen")),
      way("Download SGF", () => download(game, "sgf")),
    ),
    el(
      "div",
      { class: "buttons" },
      way("Copy ZEN", async () => copy(await textOf(game, "zen"), "Game")),
      way("Copy moves", async () => copy(await textOf(game, "moves"), "Moves")),
      way("Copy ZIP", async () => copy(await position(), "Position")),
    ),
  );
}
