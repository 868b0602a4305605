// The one store of games. A tab has a single object for each game in use, which all its sections
// share. The store writes that object's changes, and brings other tabs' changes into it.
import { Game } from "../core/game.js";
import { notifyUntilDismissed, report } from "../core/notices.js";
import { PerGame, TAB } from "../core/store.js";
import { causeOf, deleteGame, findGames, readGame, readSummaries } from "./database.js";
import { releasedGames } from "./migrate.js";
import { identityOf, summaryOf } from "./summary.js";
import { Writer } from "./writer.js";

/** @import { Entry, Revision, Write } from "./database.js" */

/**
 * @typedef {object} Tracked
 * @property {Game} game
 * @property {string} saved Its content when it was last read or saved, as JSON.
 * @property {Revision} [base] The revision that was last read.
 * @property {boolean} isBlank Whether it waits for its first change to be stored.
 */

/** @typedef {"listed" | "changed" | "deleted"} Change The last two are made by other tabs. */

/** @type {PerGame<string[]>} */
const cursors = new PerGame("cursors");

/**
 * @param {Game} game
 * @param {Revision} revision
 * @param {number} [updated]
 * @returns {Write}
 */
function writeOf(game, revision, updated) {
  const [content, cursor, identity] = [game.content(), game.cursor.moves(), identityOf(game)];
  const entry = { id: game.id, revision, content, cursor, identity };
  return { entry, summary: summaryOf(game, updated) };
}

class GameStore {
  /** @type {Map<string, Tracked>} */
  #tracked = new Map();
  #count = 0;
  #events = new EventTarget();
  #channel = new BroadcastChannel("zertz.games");
  #writer = new Writer(
    (ids) => this.#announce(ids),
    (write) => this.#keepAsCopy(write),
  );
  // This waits for the page to start, which takes the token that a call to the server needs.
  #ready = Promise.resolve().then(() => this.#recover());

  constructor() {
    this.#channel.onmessage = ({ data }) => this.#catchUp(data);
    // A browser may freeze a hidden tab, which then misses the messages.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#catchUp([...this.#tracked.keys()]);
    });
  }

  /**
   * @param {Change} change
   * @param {(game: Game) => void} listener "listed" names no game: any may have come or gone.
   * @param {AbortSignal} [signal]
   */
  on(change, listener, signal) {
    const call = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(change, call, { signal });
  }

  /** The summary of every game, the last changed first. */
  async list() {
    await this.#ready;
    const pending = new Map(this.#writer.pending);
    const stored = await readSummaries().catch((error) => {
      report(`the stored games cannot be read: ${causeOf(error)}`);
      return [];
    });
    const summaries = [...pending.values()].map(({ summary }) => summary);
    return [...summaries, ...stored.filter(({ id }) => !pending.has(id))].sort(
      (a, b) => b.updated - a.updated,
    );
  }

  /**
   * The latest revision, or nothing if there is no such game.
   * @param {string} id
   */
  async get(id) {
    await this.#ready;
    await this.#refresh(id);
    return this.#tracked.get(id)?.game;
  }

  /**
   * Takes in a game that holds nothing of the player's yet. It is stored at its first change.
   * @param {Game} game
   */
  addBlank(game) {
    this.#tracked.set(game.id, { game, saved: JSON.stringify(game.content()), isBlank: true });
    return game;
  }

  /** @param {Game} game */
  isBlank(game) {
    return this.#tracked.get(game.id)?.isBlank ?? false;
  }

  /**
   * Stores a new game, or a new revision if it has changed.
   * @param {Game} game
   */
  save(game) {
    cursors.set(game.id, game.cursor.moves());
    const [tracked, saved] = [this.#tracked.get(game.id), JSON.stringify(game.content())];
    if (saved === tracked?.saved) return;
    this.#tracked.set(game.id, { game, saved, base: tracked?.base, isBlank: false });
    this.#hold(game, tracked?.base);
    this.#flush();
  }

  /**
   * Stores games from outside, and returns their ids and how many were new. One that is there
   * already is not stored twice, but gains the newcomer's variations and comments.
   * @param {Game[]} games
   */
  async import(games) {
    await this.#ready;
    const identities = games.map(identityOf);
    const pending = [...this.#writer.pending.values()];
    const known = new Map(pending.map(({ entry }) => [entry.identity, entry.id]));
    const stored = await findGames(identities).catch(() => []);
    /** @type {string[]} */
    const ids = [];
    for (const [index, game] of games.entries()) {
      const id = known.get(identities[index]) ?? stored[index];
      const existing = id ? await this.get(id) : undefined;
      if (existing) {
        existing.merge(game);
        this.save(existing);
      } else this.#hold(game, undefined);
      ids.push((existing ?? game).id);
      known.set(identities[index], ids[index]);
    }
    await this.#flush();
    return { ids, added: games.filter(({ id }, index) => id === ids[index]).length };
  }

  /** @param {string} id */
  async delete(id) {
    const wasPending = this.#writer.pending.has(id);
    this.#writer.drop(id);
    this.#tracked.delete(id);
    await deleteGame(id).catch((error) => wasPending || Promise.reject(error));
    this.#announce([id]);
    // There may be room now for what did not fit.
    await this.#flush();
  }

  /** Moves in the games of release 0.1.0, and those that an earlier visit could not write. */
  async #recover() {
    for await (const { game, updated, source } of releasedGames())
      this.#writer.hold({ ...writeOf(game, { tab: "0.1.0", count: updated }, updated), source });
    this.#writer.readJournal();
    await this.#writer.flush();
  }

  /**
   * @param {Game} game
   * @param {Revision | undefined} base
   */
  #hold(game, base) {
    this.#writer.hold({ ...writeOf(game, { tab: TAB, count: ++this.#count }), base });
  }

  #flush() {
    this.#emit("listed");
    return this.#writer.flush();
  }

  /** @param {Write} write */
  #keepAsCopy({ entry }) {
    const copy = new Game(entry.content);
    copy.tags.Name = `${copy.title} (copy)`;
    this.#hold(copy, undefined);
    this.#flush();
    notifyUntilDismissed(
      "conflict",
      `Two tabs changed one game at once. This tab’s version is under Games as “${copy.title}”.`,
    );
  }

  /** @param {string[]} ids Of games that this tab has written or deleted. */
  #announce(ids) {
    this.#channel.postMessage(ids);
    this.#refreshTracked(ids);
  }

  /** @param {string[]} ids Of games that another tab may have written or deleted. */
  #catchUp(ids) {
    this.#refreshTracked(ids);
    this.#writer.flush();
  }

  /** @param {string[]} ids */
  #refreshTracked(ids) {
    for (const id of ids) if (this.#tracked.has(id)) this.#refresh(id).catch(report);
    this.#emit("listed");
  }

  /** @param {string} id A change that is still pending here is never replaced. */
  async #refresh(id) {
    const stored = await readGame(id).catch(() => null);
    const [tracked, pending] = [this.#tracked.get(id), this.#writer.pending.get(id)];
    const entry = pending?.entry ?? stored;
    if (!tracked) return entry && this.#track(entry, pending ? pending.base : entry.revision);
    if (pending || stored === null) return;
    if (stored) return this.#update(tracked, stored);
    if (tracked.isBlank) return;
    this.#tracked.delete(id);
    this.#emit("deleted", tracked.game);
  }

  /**
   * @param {Entry} entry
   * @param {Revision | undefined} base
   */
  #track({ id, content, cursor }, base) {
    const game = new Game(content, id);
    game.goTo(game.root.find(cursors.get(id) ?? cursor));
    this.#tracked.set(id, { game, saved: JSON.stringify(game.content()), base, isBlank: false });
  }

  /**
   * @param {Tracked} tracked
   * @param {Entry} entry
   */
  #update(tracked, { revision, content }) {
    const saved = JSON.stringify(content);
    const isSame = saved === tracked.saved;
    Object.assign(tracked, { saved, base: revision, isBlank: false });
    if (isSame) return;
    tracked.game.replace(content);
    this.#emit("changed", tracked.game);
  }

  /**
   * @param {Change} change
   * @param {Game} [detail]
   */
  #emit(change, detail) {
    this.#events.dispatchEvent(new CustomEvent(change, { detail }));
  }
}

export const gameStore = new GameStore();
