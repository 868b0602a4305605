// The set-up in progress, and its earlier states for Undo. They outlast a reload.
import { load, save } from "../core/store.js";

/** @import { State } from "../core/types.js" */

const UNDO_STEPS = 30;

export class DraftHistory {
  /** @param {State} start Taken unless a draft with changes is waiting. */
  constructor(start) {
    const kept = load("draft");
    // Release 0.1.0 kept the position that the draft came from, in place of `isEdited`.
    /** @type {boolean} Whether it holds work that is in no game yet. */
    this.isEdited = Boolean(kept?.draft) && (kept.isEdited ?? kept.origin !== kept.draft.position);
    /** @type {State} */
    this.draft = this.isEdited ? kept.draft : start;
    /** @type {State[]} */
    this.earlier = this.isEdited ? (kept.earlier ?? []) : [];
  }

  /** @param {State} draft */
  push(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.earlier = [...this.earlier, this.draft].slice(-UNDO_STEPS);
    this.draft = draft;
    this.#save(true);
  }

  undo() {
    this.draft = this.earlier.pop() ?? this.draft;
    this.#save(true);
  }

  /** The draft has become a game, so the next set-up may start from another position. */
  finish() {
    this.#save(false);
  }

  /** @param {boolean} isEdited */
  #save(isEdited) {
    this.isEdited = isEdited;
    save("draft", { draft: this.draft, earlier: this.earlier, isEdited });
  }
}
