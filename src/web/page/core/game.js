// A game: its moves and variations, its result, and the terms on which it is played.
import { startOf } from "./api.js";
import { randomId } from "./store.js";
import { flatten, grow } from "./tree.js";

/** @import { Ending, FlatNode, Line, Result, Start } from "./types.js" */
/** @import { MoveNode } from "./tree.js" */
/** @import { Match } from "../play/match.js" */
/** @import { Review } from "../analyse/review.js" */

/**
 * @typedef {object} Details
 * @property {Record<string, string>} [tags]
 * @property {Result} [result] That of the main line.
 * @property {FlatNode[]} [nodes]
 * @property {Match} [match] Only in a game that was begun in Play.
 * @property {Review} [review]
 */

/** @typedef {Start & Details} Content A game as plain data. */

export class Game {
  /**
   * @param {Content} content
   * @param {string} id
   */
  constructor(content, id = randomId()) {
    this.id = id;
    this.start = startOf(content);
    this.tags = { ...content.tags };
    /** @type {Result} */
    this.result = content.result ?? "none";
    this.root = grow(content.nodes ?? [{}])[0];
    /** The move in view. It is no part of the content. */
    this.cursor = this.root;
    this.match = structuredClone(content.match);
    this.review = content.review;
  }

  /** @returns {Content} */
  content() {
    const { start, tags, result, root, match, review } = this;
    const nodes = flatten(root.all());
    return JSON.parse(JSON.stringify({ ...start, tags, result, nodes, match, review }));
  }

  /** @param {Content} content A newer revision. A cursor on the last move stays on the last. */
  replace(content) {
    const [cursor, atEnd] = [this.cursor, this.cursor === this.end];
    Object.assign(this, new Game(content, this.id));
    this.goTo(atEnd ? this.end : cursor);
  }

  get names() {
    return [this.tags.Player1 || "Player 1", this.tags.Player2 || "Player 2"];
  }

  get title() {
    const { Name, Player1, Player2, Event } = this.tags;
    return Name || (Player1 || Player2 ? this.names.join(" – ") : Event || "Analysis");
  }

  /** Whether its main line is moves that were made in Play. */
  get isPlayed() {
    return Boolean(this.match?.events.length);
  }

  /** The last node of the main line. */
  get end() {
    return this.root.mainLine().at(-1) ?? this.root;
  }

  /** Where the game's record starts: at the root, or after the last overlooked jump. */
  get recordRoot() {
    return this.#startBefore(this.end);
  }

  /** @returns {Ending} */
  get ending() {
    return { result: this.result, termination: this.tags.Termination };
  }

  set ending({ result, termination }) {
    this.result = result;
    if (termination) this.tags.Termination = termination;
    else delete this.tags.Termination;
  }

  /** @param {MoveNode} node */
  #startBefore(node) {
    return node.path().findLast(({ overlooked }) => overlooked) ?? this.root;
  }

  /**
   * @param {MoveNode} node
   * @returns {Start & Line}
   */
  lineTo(node) {
    const { overlooked, ply } = this.#startBefore(node);
    const position = overlooked ?? this.start.position;
    return { ...this.start, position, moves: node.moves().slice(ply) };
  }

  /** @param {MoveNode} node It may have been deleted since, or belong to an older revision. */
  #nearest(node) {
    const path = node.path();
    const isAttached = path.every((each) => each.parent?.children.includes(each));
    return isAttached && path[0]?.parent === this.root ? node : this.root.find(node.moves());
  }

  /** @param {MoveNode} node */
  goTo(node) {
    this.cursor = this.#nearest(node);
    this.cursor.follow();
  }

  /**
   * Adds a line, and returns its nodes. A game stays as it was played, so a line that goes on from
   * its end repeats the last move as a variation.
   * @param {MoveNode} from
   * @param {string[]} moves
   */
  explore(from, moves) {
    const end = (this.isPlayed || this.result !== "none") && this.root.mainLine().at(-1);
    let node = this.#nearest(from);
    for (const move of moves) {
      while (node === end || node.ending) node = node.twin();
      node = node.play(move);
    }
    node.follow();
    return node.path().slice(from.ply);
  }

  /**
   * Makes these moves the whole main line, and returns its last node. Every other move in the tree
   * stays, as a variation.
   * @param {string[]} moves
   */
  setMainLine(moves) {
    let node = this.root;
    for (const move of moves) {
      node.absorbTwins();
      node = node.play(move);
      if (node.ending) node = node.twin();
    }
    node.endLine();
    node.promote();
    this.goTo(this.cursor);
    return node;
  }

  /**
   * Makes a variation the main line. The result stays with the line that it ended, and comes back
   * when that line does.
   * @param {MoveNode} node
   */
  promote(node) {
    if (this.result !== "none") this.end.ending = this.ending;
    node.promote();
    this.#takeUp(this.end);
  }

  /** @param {MoveNode} node It goes with all that follows it, and on the main line with the result. */
  remove(node) {
    const wasMain = node.isOnMainLine();
    node.remove();
    this.goTo(node);
    if (wasMain) this.#takeUp(this.isPlayed && node.parent ? node.parent : this.end);
  }

  /** @param {MoveNode} end Of a new main line, from which the game goes on in Play. */
  #takeUp(end) {
    this.ending = end.ending ?? { result: "none" };
    end.ending = undefined;
    const { match } = this;
    if (!match || !this.isPlayed) return;
    const moves = end.moves();
    const shared = match.events.findIndex((event, index) => event !== moves[index]);
    const kept = shared < 0 ? match.events.length : shared;
    match.remaining = match.history[kept] ?? match.remaining;
    match.history = match.history.slice(0, kept);
    match.events = moves;
    delete this.tags.TablePending;
    this.setMainLine(moves);
  }

  /** @param {Game} other The same game, whose variations, comments and marks are added to this. */
  merge(other) {
    const pairs = [[this.recordRoot, other.recordRoot]];
    for (const [own, theirs] of pairs) {
      own.takeNotes(theirs);
      const unpaired = [...own.children];
      for (const child of theirs.children) {
        const index = unpaired.findIndex(({ move }) => move === child.move);
        pairs.push([index < 0 ? own.add(child.move) : unpaired.splice(index, 1)[0], child]);
      }
    }
  }
}
