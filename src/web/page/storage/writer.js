// Gets changed games into the database. Until one is there it is held here, and if the write fails
// or the tab closes first, also in a journal in local storage that the next visit takes up.
import { notify, withdraw } from "../core/notices.js";
import { forget, keysFrom, load, TAB, trySave } from "../core/store.js";
import { causeOf, writeGames } from "./database.js";

/** @import { Write } from "./database.js" */
/** @typedef {Write & { source?: string }} Pending `source` is a local entry that it replaces. */

const JOURNAL = "unsaved.";
/** A browser may free the room of a deleted game only some time later. */
const RETRY_MS = 10_000;
const ADVICE = "Under Games, save them as files, or delete other games to make room.";

/** @param {Write} write */
function journalKey({ entry }) {
  return `${JOURNAL}${entry.id}.${entry.revision.tab}`;
}

export class Writer {
  /** @type {Map<string, Pending>} By the game's id, the last changed at the end. */
  pending = new Map();
  #queue = Promise.resolve();
  #retry = 0;

  /**
   * @param {(ids: string[]) => void} onWritten
   * @param {(write: Write) => void} onConflict Takes a version that must not replace the stored one.
   */
  constructor(onWritten, onConflict) {
    this.onWritten = onWritten;
    this.onConflict = onConflict;
    addEventListener("pagehide", () => this.#writeJournal());
    addEventListener("beforeunload", (event) => this.#writeJournal() || event.preventDefault());
  }

  /** Takes up what earlier visits left in the journal. */
  readJournal() {
    for (const source of keysFrom(JOURNAL)) {
      const write = load(source);
      if (write?.entry) this.hold({ ...write, source });
    }
  }

  /** @param {Pending} write It is written by the next `flush`. */
  hold(write) {
    const { id } = write.entry;
    const source = write.source ?? this.pending.get(id)?.source;
    this.pending.delete(id);
    this.pending.set(id, { ...write, source });
  }

  /** @param {string} id */
  drop(id) {
    const write = this.pending.get(id);
    if (!write) return;
    this.pending.delete(id);
    forget(journalKey(write));
    if (write.source) forget(write.source);
  }

  /** Never fails: what cannot be written stays pending, and the player is told. */
  flush() {
    return (this.#queue = this.#queue.then(() => this.#writePending()));
  }

  async #writePending() {
    const writes = [...this.pending.values()];
    clearTimeout(this.#retry);
    try {
      if (writes.length) await this.#write(writes);
      withdraw("storage");
    } catch (error) {
      // An archive that does not fit must not keep out the game that is being played.
      if (writes.length > 1) await this.#write(writes.slice(-1)).catch(() => undefined);
      this.#writeJournal();
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      notify("storage", `Your latest changes are not stored: ${causeOf(error)}. ${ADVICE}`);
    }
  }

  /** @param {Pending[]} writes */
  async #write(writes) {
    const conflicts = await writeGames(writes);
    for (const write of writes) {
      const latest = this.pending.get(write.entry.id);
      if (latest && conflicts.has(write)) this.onConflict(latest);
      if (latest === write || conflicts.has(write)) this.drop(write.entry.id);
    }
    this.onWritten(writes.map(({ entry }) => entry.id));
  }

  /** Returns whether all of this tab's changes would now outlast it. The latest go first. */
  #writeJournal() {
    const own = [...this.pending.values()].filter(({ entry }) => entry.revision.tab === TAB);
    return own.reverse().every((write) => {
      const isKept = trySave(journalKey(write), write);
      if (isKept && write.source) forget(write.source);
      return isKept;
    });
  }
}
