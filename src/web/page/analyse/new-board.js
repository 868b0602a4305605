// A fresh board to analyse on.
import { describe, startOf } from "../core/api.js";
import { Game } from "../core/game.js";
import { report } from "../core/notices.js";
import { button, dialog } from "../core/widgets.js";
import { boardFields, isolationFields } from "../play/new-game.js";
import { gameStore } from "../storage/game-store.js";

/** @import { App } from "../app.js" */
/** @import { Line, Start } from "../core/types.js" */

/** @param {Line} rules */
export async function newBoard(rules) {
  return gameStore.addBlank(new Game(startOf(await describe(rules))));
}

/**
 * @param {App} app
 * @param {Start} present Its rules are offered first.
 */
export function askForNewBoard(app, { board, variant, isolation }) {
  const rules = { board, variant, isolation };
  const begin = async () => app.open(await newBoard(rules), "analyse");
  const go = button("Start", () => begin().catch(report), { class: "primary" });
  dialog("New board", ...boardFields(rules), ...isolationFields(rules), go);
  go.focus({ preventScroll: true });
}
