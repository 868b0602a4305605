// The Share button, and the opening of its links.
import { describe, startOf } from "../core/api.js";
import { byId, el } from "../core/dom.js";
import { Game } from "../core/game.js";
import { copy, messageOf, report } from "../core/notices.js";
import { button, dialog, iconButton } from "../core/widgets.js";
import { openSources } from "../library/open.js";
import { recordOf } from "../library/record.js";
import { fragmentOf, isShared, recordIn } from "./link.js";

/** @import { App } from "../app.js" */

/** The sections in which the board shows the app's game. */
const SECTIONS = ["play", "analyse"];

/**
 * @param {string} label
 * @param {Blob} record
 */
async function linkRow(label, record) {
  try {
    const url = new URL(await fragmentOf(record), location.href).href;
    const field = el("input", { type: "text", readonly: true, value: url, "aria-label": label });
    field.addEventListener("focus", () => field.select());
    // Only a secure page has the clipboard, and only some browsers a sheet for sharing.
    const ways = [
      navigator.clipboard && button("Copy", () => copy(url, "Link")),
      "share" in navigator && button("Send", () => navigator.share({ url }).catch(report)),
    ];
    return el("div", { class: "stack" }, label, field, el("div", { class: "buttons" }, ...ways));
  } catch (error) {
    return el("p", { class: "error" }, messageOf(error));
  }
}

/** @param {Game} game */
async function offerLinks(game) {
  const position = new Game(startOf(await describe(game.lineTo(game.cursor))));
  dialog(
    "Share",
    el("p", { class: "help" }, "The link itself holds it all: nothing is uploaded."),
    await linkRow("The game, with its variations", recordOf(game, { whole: true })),
    await linkRow("This position", recordOf(position)),
  );
}

/** @param {App} app */
export function offerToShare(app) {
  const share = iconButton("share", "Share", () => app.game && offerLinks(app.game).catch(report));
  byId("theme").before(share);
  const follow = () => (share.disabled = !SECTIONS.includes(document.body.dataset.section ?? ""));
  new MutationObserver(follow).observe(document.body, { attributeFilter: ["data-section"] });
  follow();
}

/**
 * @param {App} app
 * @param {string} fragment It may be any other, which is passed over.
 */
export async function openShared(app, fragment) {
  if (isShared(fragment))
    await openSources(app, [new File([await recordIn(fragment)], "the link")]);
}
