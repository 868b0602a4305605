// A game that the browser keeps: its record, the place reached in it, and how it is being played.
import { startOf } from "./api.js";
import { forget, keysFrom, load, save } from "./store.js";
import { flatten, grow } from "./tree.js";

/** @import { FlatNode, Line, Result, Start } from "./types.js" */
/** @import { MoveNode } from "./tree.js" */
/** @import { Match } from "../play/match.js" */
/** @import { Review } from "../analyse/review.js" */

/**
 * @typedef {object} Extras
 * @property {string} [id]
 * @property {number} [updated]
 * @property {Record<string, string>} [tags]
 * @property {Result} [result]
 * @property {FlatNode[]} [nodes]
 * @property {number} [cursor]
 * @property {Match} [match]
 * @property {Review} [review]
 */

export class Game {
  /** @param {Start & Extras} source */
  constructor(source) {
    const nodes = grow(source.nodes ?? [{}]);
    this.id = source.id ?? crypto.randomUUID();
    this.updated = source.updated ?? Date.now();
    this.start = startOf(source);
    this.tags = source.tags ?? {};
    this.result = source.result ?? "none";
    this.root = nodes[0];
    this.cursor = nodes[source.cursor ?? 0];
    this.match = source.match;
    this.review = source.review;
  }

  /** @param {string | undefined} id Nothing if that game is missing or damaged. */
  static load(id) {
    try {
      return new Game(load(`game.${id}`));
    } catch {
      return undefined;
    }
  }

  /**
   * The latest first.
   * @returns {Game[]}
   */
  static all() {
    const games = keysFrom("game.").flatMap((key) => Game.load(key.slice("game.".length)) ?? []);
    return games.sort((a, b) => b.updated - a.updated);
  }

  get key() {
    return `game.${this.id}`;
  }

  get names() {
    return [this.tags.Player1 || "Player 1", this.tags.Player2 || "Player 2"];
  }

  get title() {
    const { Player1, Player2, Event } = this.tags;
    return Player1 || Player2 ? this.names.join(" – ") : Event || "Analysis";
  }

  /**
   * @param {MoveNode} node
   * @returns {Line}
   */
  lineTo(node) {
    return { ...this.start, moves: node.path().map(({ move }) => move) };
  }

  /**
   * Adds a line, and returns its nodes. A finished game stays as it was played, so a line that goes
   * on from its end repeats the last move as a variation.
   * @param {MoveNode} from
   * @param {string[]} moves
   */
  explore(from, moves) {
    const end = this.result !== "none" && this.root.mainLine().at(-1);
    let node = from;
    for (const move of moves) node = (node === end ? node.twin() : node).play(move);
    node.follow();
    return node.path().slice(from.ply);
  }

  save() {
    this.updated = Date.now();
    const { id, updated, tags, result, match, review } = this;
    const all = this.root.all();
    const [nodes, cursor] = [flatten(all), Math.max(all.indexOf(this.cursor), 0)];
    save(this.key, { ...this.start, id, updated, tags, result, nodes, cursor, match, review });
  }

  forget() {
    forget(this.key);
  }
}
