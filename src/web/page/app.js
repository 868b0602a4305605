// What the sections share: the stage, the panel, the games in use, and the way between them.
import { Stage } from "./board/stage.js";
import { assign, byId } from "./core/dom.js";
import { Game } from "./core/game.js";
import { notifyUntilDismissed, withdraw } from "./core/notices.js";
import { load, save } from "./core/store.js";
import { Latest } from "./core/tasks.js";
import { button } from "./core/widgets.js";
import { gameStore } from "./storage/game-store.js";

/** @import { Content } from "./core/game.js" */

/** @typedef {{ review?: boolean, side?: number }} Intent What a section is asked to do first. */
/** @typedef {"play" | "analyse"} Role The sections that have a game of their own. */
/** @typedef {{ id: string, blank?: Content }} Reference A blank game is in no store to refer to. */

/**
 * @typedef {object} Place
 * @property {string} [section]
 * @property {Role} [role] That of the game last seen.
 * @property {Reference} [play]
 * @property {Reference} [analyse]
 * @property {string} [game] In place of the last three, in release 0.1.0.
 */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {(app: App, signal: AbortSignal, intent: Intent) => Promise<void>} show
 * @property {boolean} [isSheet] Whether it fills the page, without the board.
 * @property {string} [under] The tab that it belongs to, if it has none.
 */

/** @type {Role[]} */
const ROLES = ["play", "analyse"];

/** @param {Reference | undefined} reference */
async function resolve(reference) {
  if (!reference) return undefined;
  const { id, blank } = reference;
  return (await gameStore.get(id)) ?? (blank && gameStore.addBlank(new Game(blank, id)));
}

/** @param {Game | undefined} game */
function referenceTo(game) {
  return game && { id: game.id, blank: gameStore.isBlank(game) ? game.content() : undefined };
}

export class App {
  stage = new Stage(byId("table"));
  panel = byId("panel");
  sheet = byId("sheet");
  /** @type {Partial<Record<Role, Game>>} */
  games = {};
  #shown = new Latest(new AbortController().signal);
  /** @type {Place} A tab remembers its own; a new tab takes up the one that was used last. */
  #place = history.state ?? load("place") ?? {};
  #section = this.#place.section ?? "play";
  #restored = this.#restore(this.#place);

  /** @param {Record<string, Section>} sections */
  constructor(sections) {
    this.sections = sections;
    gameStore.on("deleted", (game) => this.#onDeleted(game));
  }

  /** The game that was last seen in Play or Analyse. */
  get game() {
    return this.games[this.#place.role ?? "play"];
  }

  /**
   * @param {string} name If there is no such section, the last one is shown again.
   * @param {Intent} intent
   * @param {boolean} isNewPlace Whether the browser's Back should return to the present one.
   */
  go(name, intent = {}, isNewPlace = true) {
    if (Object.hasOwn(this.sections, name)) this.#section = name;
    const section = this.sections[this.#section] ?? this.sections.play;
    const { title, show, isSheet = false, under } = section;
    if (isNewPlace && location.hash !== `#${this.#section}`) history.pushState(null, "");
    this.#remember({ section: this.#section });
    this.#clear();
    document.title = `${title} · Zertz`;
    document.body.dataset.section = this.#section;
    [byId("table").hidden, this.sheet.hidden] = [isSheet, !isSheet];
    for (const link of document.querySelectorAll("nav a"))
      assign(link, {
        "aria-current": link.getAttribute("href") === `#${under ?? this.#section}` && "page",
      });
    this.#shown.run(async (signal) => {
      await this.#restored;
      signal.throwIfAborted();
      await show(this, signal, intent);
    });
  }

  /**
   * Gives a section its game. Analyse keeps its own, unless that was the one in Play.
   * @param {Game} game
   * @param {Role} role
   */
  adopt(game, role) {
    const { games } = this;
    if (role === "play" && games.analyse === games.play) games.analyse = game;
    games[role] = game;
    gameStore.save(game);
    this.#remember({ role, play: referenceTo(games.play), analyse: referenceTo(games.analyse) });
  }

  /**
   * @param {Game} game
   * @param {Role} role
   * @param {Intent} [intent]
   */
  open(game, role, intent) {
    this.#shown.stop();
    this.adopt(game, role);
    this.go(role, intent);
  }

  /** @param {Game} game From outside the store. If it is there already, that one is opened. */
  async openImported(game) {
    const { ids } = await gameStore.import([game]);
    this.open((await gameStore.get(ids[0])) ?? game, "analyse");
  }

  /** @param {string} id Of a game that has been deleted. */
  release(id) {
    for (const role of ROLES) if (this.games[role]?.id === id) delete this.games[role];
  }

  /** @param {Place} place */
  async #restore(place) {
    for (const role of ROLES) {
      const game = await resolve(place.game ? { id: place.game } : place[role]);
      if (role === "analyse" || game?.match) this.games[role] ??= game;
    }
  }

  /** @param {Place} changes */
  #remember(changes) {
    this.#place = { ...this.#place, ...(changes.role && { game: undefined }), ...changes };
    history.replaceState(this.#place, "", `#${this.#section}`);
    save("place", this.#place);
  }

  #clear() {
    this.#shown.stop();
    this.stage.release();
    for (const topic of ["failure", "deleted"]) withdraw(topic);
    for (const box of document.querySelectorAll("dialog")) box.close();
    this.panel.replaceChildren();
    this.sheet.replaceChildren();
    for (const area of [window, this.panel]) area.scrollTo(0, 0);
  }

  /** @param {Game} game */
  #onDeleted(game) {
    const role = ROLES.find(
      (each) => each === (this.sections[this.#section]?.under ?? this.#section),
    );
    const wasInView = role && this.games[role] === game;
    this.release(game.id);
    if (!wasInView) return;
    this.go(role, {}, false);
    const restore = button("Restore it", () => this.open(game, role));
    notifyUntilDismissed("deleted", `“${game.title}” was deleted in another tab.`, restore);
  }
}
