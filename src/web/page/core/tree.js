// The moves of a game, with their variations.

/** @import { Ending, FlatNode } from "./types.js" */

export class MoveNode {
  /** @type {MoveNode[]} The first is the main line. */
  children = [];
  /** @type {MoveNode | undefined} The child that a step forward goes to. */
  followed;
  comment = "";
  mark = "";
  /** @type {Ending | undefined} How the game ended here, while this is not its main line. */
  ending;
  /**
   * @type {string | undefined} If this move overlooked a jump, the position after it. Only the
   * table rules allow such a move, so the engine and records take that position as a new start.
   */
  overlooked;

  /**
   * @param {MoveNode} [parent]
   * @param {string} move
   */
  constructor(parent, move = "") {
    this.parent = parent;
    this.move = move;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
    parent?.children.push(this);
  }

  /** @param {string} move */
  add(move) {
    return new MoveNode(this, move);
  }

  /**
   * The node after these moves, which are added where they are new.
   * @param {string[]} moves
   */
  play(...moves) {
    /** @type {MoveNode} */
    let node = this;
    for (const move of moves) {
      node.followed = node.children.find((child) => child.move === move) ?? node.add(move);
      node = node.followed;
    }
    return node;
  }

  /** The variations that branch off in place of this move; none if it starts one itself. */
  alternatives() {
    const [first, ...others] = this.parent?.children ?? [];
    return first === this ? others : [];
  }

  /**
   * The node that these moves lead to, or the nearest before it. Nothing is added.
   * @param {string[]} moves
   */
  find(moves) {
    let nodes = [/** @type {MoveNode} */ (this)];
    for (const move of moves) {
      const next = nodes.flatMap(({ children }) => children.filter((child) => child.move === move));
      if (!next.length) break;
      nodes = next;
    }
    return nodes[0];
  }

  /** The same move as a variation of this one. It holds the lines that go on past a game's end. */
  twin() {
    const { parent, move, overlooked } = this;
    return this.#twins()[0] ?? Object.assign(new MoveNode(parent, move), { overlooked });
  }

  #twins() {
    const siblings = this.parent?.children ?? [];
    return siblings.filter((node) => node !== this && node.move === this.move && !node.ending);
  }

  /** Makes its line end here, and hands the moves that followed to its twin. */
  endLine() {
    if (this.parent && this.children.length) this.twin().#takeChildren(this);
  }

  /** The reverse of `endLine`. */
  absorbTwins() {
    for (const twin of this.#twins()) {
      this.#takeChildren(twin);
      this.takeNotes(twin);
      twin.remove();
    }
  }

  /** @param {MoveNode} other At the same ply. */
  #takeChildren(other) {
    for (const child of other.children) child.parent = this;
    this.children.push(...other.children);
    [other.children, other.followed] = [[], undefined];
  }

  /** @param {{ comment: string, mark: string }} other Its comment and mark join this node's. */
  takeNotes({ comment, mark }) {
    // A record may break its lines anywhere.
    const [own, theirs] = [this.comment, comment].map((text) => text.replace(/\s+/g, " "));
    if (!own.includes(theirs))
      this.comment = theirs.includes(own) ? comment : `${this.comment}\n${comment}`;
    this.mark ||= mark;
  }

  /** Makes the steps forward from the start lead here. */
  follow() {
    for (const node of this.path()) if (node.parent) node.parent.followed = node;
  }

  /** The nodes from the first move to this one. */
  path() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent)
      nodes.push(node);
    return nodes.reverse();
  }

  /** The moves from the start to here. */
  moves() {
    return this.path().map(({ move }) => move);
  }

  /** The nodes that follow this one, without variations. */
  mainLine() {
    const nodes = [];
    for (let node = this.children[0]; node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  /** @returns {MoveNode | undefined} */
  next() {
    return this.followed ?? this.children[0];
  }

  last() {
    let node = /** @type {MoveNode} */ (this);
    for (let next; (next = node.next());) node = next;
    return node;
  }

  isOnMainLine() {
    return this.path().every((node) => node.parent?.children[0] === node);
  }

  promote() {
    for (const node of this.path()) {
      const siblings = node.parent?.children ?? [];
      siblings.unshift(...siblings.splice(siblings.indexOf(node), 1));
    }
  }

  remove() {
    if (!this.parent) return;
    this.parent.children = this.parent.children.filter((child) => child !== this);
    if (this.parent.followed === this) this.parent.followed = undefined;
  }

  /** This node and all below it, each after its parent. */
  all() {
    const nodes = [/** @type {MoveNode} */ (this)];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }
}

/**
 * @param {MoveNode[]} nodes
 * @returns {FlatNode[]}
 */
export function flatten(nodes) {
  const indices = new Map(nodes.map((node, index) => [node, index]));
  return nodes.map(({ parent, move, comment, mark, ending, overlooked }) => ({
    parent: parent && indices.get(parent),
    move: move || undefined,
    comment: comment || undefined,
    mark: mark || undefined,
    ending,
    overlooked,
  }));
}

/** @param {FlatNode[]} flat */
export function grow(flat) {
  /** @type {MoveNode[]} */
  const nodes = [];
  for (const { parent, move, comment = "", mark = "", ending, overlooked } of flat) {
    const node = new MoveNode(parent === undefined ? undefined : nodes[parent], move);
    nodes.push(Object.assign(node, { comment, mark, ending, overlooked }));
  }
  return nodes;
}
