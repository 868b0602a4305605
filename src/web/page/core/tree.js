// The moves of a game, with their variations.

/** @import { FlatNode } from "./types.js" */

export class MoveNode {
  /** @type {MoveNode[]} The first is the main line. */
  children = [];
  /** @type {MoveNode | undefined} The child that a step forward goes to. */
  followed;
  comment = "";
  mark = "";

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

  /**
   * The node after these moves, which are added where they are new.
   * @param {string[]} moves
   */
  play(...moves) {
    /** @type {MoveNode} */
    let node = this;
    for (const move of moves) {
      node.followed =
        node.children.find((child) => child.move === move) ?? new MoveNode(node, move);
      node = node.followed;
    }
    return node;
  }

  /** The variations that branch off in place of this move; none if it starts one itself. */
  alternatives() {
    const [first, ...others] = this.parent?.children ?? [];
    return first === this ? others : [];
  }

  /** The same move as a variation of this one. */
  twin() {
    const twin = this.parent?.children.find((node) => node !== this && node.move === this.move);
    return twin ?? new MoveNode(this.parent, this.move);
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
  return nodes.map(({ parent, move, comment, mark }) => ({
    parent: parent && indices.get(parent),
    move: move || undefined,
    comment: comment || undefined,
    mark: mark || undefined,
  }));
}

/** @param {FlatNode[]} flat */
export function grow(flat) {
  /** @type {MoveNode[]} */
  const nodes = [];
  for (const { parent, move, comment = "", mark = "" } of flat) {
    const node = new MoveNode(parent === undefined ? undefined : nodes[parent], move);
    nodes.push(Object.assign(node, { comment, mark }));
  }
  return nodes;
}
