// What the sections share: the stage, the panel, the present game, and the way between them.
import { Stage } from "./board/stage.js";
import { assign, byId, el } from "./core/dom.js";
import { Game } from "./core/game.js";
import { notify, withdraw } from "./core/notices.js";
import { load, save, watch } from "./core/store.js";
import { Latest } from "./core/tasks.js";
import { button } from "./core/widgets.js";

/** @typedef {{ review?: boolean, side?: number }} Wish What a section is asked to do first. */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {(app: App, signal: AbortSignal, wish: Wish) => Promise<void>} show
 * @property {boolean} [isSheet] Whether it fills the page, without the board.
 * @property {string} [under] The tab that it belongs to, if it has none.
 */

export class App {
  stage = new Stage(byId("table"));
  panel = byId("panel");
  sheet = byId("sheet");
  /** @type {Game | undefined} */
  game;
  #shown = new Latest(new AbortController().signal);
  #section = "play";

  /** @param {Record<string, Section>} sections */
  constructor(sections) {
    this.sections = sections;
    // A tab remembers its own place; a new tab takes up the place that was used last.
    const place = history.state ?? load("place");
    this.game = Game.load(place?.game);
    this.#section = place?.section ?? this.#section;
    watch((key) => key === this.game?.key && this.#giveWay());
  }

  /**
   * @param {string} name If there is no such section, the last one is shown again.
   * @param {Wish} wish
   * @param {boolean} isNewPlace Whether the browser's Back should return to the present one.
   */
  go(name, wish = {}, isNewPlace = true) {
    if (Object.hasOwn(this.sections, name)) this.#section = name;
    const {
      title,
      show,
      isSheet = false,
      under,
    } = this.sections[this.#section] ?? this.sections.play;
    if (isNewPlace && location.hash !== `#${this.#section}`) history.pushState(null, "");
    this.#remember();
    this.#clear();
    document.title = `${title} · Zertz`;
    document.body.dataset.section = this.#section;
    [byId("table").hidden, this.sheet.hidden] = [isSheet, !isSheet];
    for (const link of document.querySelectorAll("nav a"))
      assign(link, {
        "aria-current": link.getAttribute("href") === `#${under ?? this.#section}` && "page",
      });
    this.#shown.run((signal) => show(this, signal, wish));
  }

  /**
   * Makes this the present game. One that was never begun is not worth keeping.
   * @param {Game} game
   */
  adopt(game) {
    const old = this.game;
    if (old && old.id !== game.id && old.match?.events.length === 0 && !old.root.children.length)
      old.forget();

    this.game = game;
    game.save();
    this.#remember();
  }

  /**
   * @param {Game} game
   * @param {string} section
   */
  open(game, section) {
    this.#shown.stop();
    this.adopt(game);
    this.go(section);
  }

  #remember() {
    const place = { section: this.#section, game: this.game?.id };
    history.replaceState(place, "", `#${this.#section}`);
    save("place", place);
  }

  #clear() {
    this.#shown.stop();
    this.stage.release();
    this.panel.replaceChildren();
    this.sheet.replaceChildren();
    for (const topic of ["failure", "elsewhere"]) withdraw(topic);
    for (const box of document.querySelectorAll("dialog")) box.close();
  }

  /** Two tabs must not both write one game, so the one that took it up last has it. */
  #giveWay() {
    this.game = Game.load(this.game?.id);
    if (!["play", "analyse", "retry"].includes(this.#section)) return;
    this.#clear();
    const resume = button("Continue here", () => this.go(this.#section));
    notify("elsewhere", el("span", {}, "This game is open in another tab."), resume);
  }
}
