// The shapes of what the server sends and takes: see docs/gui-api.md.

/** @typedef {"W" | "G" | "B"} Colour */
/** @typedef {0 | 1} Side */
/** @typedef {"none" | "p1win" | "p2win" | "draw"} Result */
/** @typedef {Record<string, string>} Cells By name: a colour, "o" if vacant, "." if gone. */
/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Start
 * @property {string} board
 * @property {string} variant
 * @property {string} isolation
 * @property {string} position
 */

/** @typedef {Partial<Start> & { moves?: string[], table?: boolean }} Line */

/**
 * @typedef {object} TableDetails
 * @property {string} state
 * @property {Start & { moves: string[] }} standing
 * @property {Start & { moves: string[] }} plain
 * @property {Line} [demanded]
 * @property {Record<string, string>} tags
 * @property {boolean} shouldDemand
 */

/**
 * @typedef {object} Position
 * @property {Cells} cells
 * @property {number[]} pool
 * @property {number[][]} captures
 * @property {number[]} goals
 * @property {number} goalOfEach
 * @property {Side} turn
 * @property {Result} result
 * @property {string[]} legal
 * @property {string} [last]
 * @property {string} [before]
 * @property {TableDetails} [table]
 */

/** @typedef {Start & Position} State */

/** @typedef {{ cp?: number, mate?: number, chance?: number }} Score The mover's; `mate` is a proof. */
/** @typedef {Score & { pv: string[], depth?: number, multipv?: number, nps?: number }} Info */

/**
 * @typedef {object} FlatNode The first is the root, and each follows its parent.
 * @property {number} [parent]
 * @property {string} [move]
 * @property {string} [comment]
 * @property {string} [mark]
 * @property {Ending} [ending]
 * @property {string} [overlooked]
 */

/** @typedef {{ result: Result, termination?: string }} Ending As in a record's tags. */

export {};
