// The games in IndexedDB. A write names the revision that it builds on, and replaces no other.
import { openDB } from "../vendor/idb.js";

/** @import { Content } from "../core/game.js" */
/** @import { Summary } from "./summary.js" */

/** @typedef {{ tab: string, count: number }} Revision The tab that made it, and its serial there. */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {Revision} revision
 * @property {Content} content
 * @property {string[]} cursor The moves to the place reached.
 * @property {string} identity The same for two records of one game.
 */

/** @typedef {{ entry: Entry, summary: Summary, base?: Revision }} Write */

/** The version of the stored format. A page refuses a database of a later one. */
const VERSION = 1;

/** @type {Promise<import("../vendor/idb.js").IDBPDatabase> | undefined} */
let connection;

/** A connection that fails or is closed is made again by the next call. */
async function connect() {
  const drop = () => (connection = undefined);
  connection ??= openDB("zertz", VERSION, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: "id" }).createIndex("identity", "identity");
      database.createObjectStore("summaries", { keyPath: "id" });
    },
    blocking() {
      connection?.then((database) => database.close());
      drop();
    },
    terminated: drop,
  });
  connection.catch(drop);
  return connection;
}

/** @param {unknown} error Of any function here. */
export function causeOf(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "the browser’s storage is full";
  if (name === "VersionError") return "a later version of Zertz has taken over the storage";
  return "the browser’s storage is off or has failed";
}

async function beginWriting() {
  return (await connect()).transaction(["games", "summaries"], "readwrite", {
    durability: "strict",
  });
}

/**
 * @param {Entry | undefined} stored
 * @param {Write} write
 * @returns {"newer" | "stored" | "conflict"}
 */
function compare(stored, { entry, base }) {
  if (!stored) return "newer";
  const { tab, count } = stored.revision;
  if (tab === entry.revision.tab) return count < entry.revision.count ? "newer" : "stored";
  if (tab === base?.tab && count === base.count) return "newer";
  return JSON.stringify(stored.content) === JSON.stringify(entry.content) ? "stored" : "conflict";
}

/**
 * Writes in one transaction. Returns the writes that were left out, because another tab had
 * changed their game first.
 * @param {Write[]} writes
 */
export async function writeGames(writes) {
  const transaction = await beginWriting();
  const [games, summaries] = ["games", "summaries"].map((name) => transaction.objectStore(name));
  /** @type {Set<Write>} */
  const conflicts = new Set();
  const steps = writes.map(async (write) => {
    const verdict = compare(await games.get(write.entry.id), write);
    if (verdict === "conflict") conflicts.add(write);
    if (verdict === "newer")
      await Promise.all([games.put(write.entry), summaries.put(write.summary)]);
  });
  await Promise.all([transaction.done, ...steps]);
  return conflicts;
}

/** @param {string} id */
export async function deleteGame(id) {
  const transaction = await beginWriting();
  const steps = ["games", "summaries"].map((name) => transaction.objectStore(name).delete(id));
  await Promise.all([transaction.done, ...steps]);
}

/**
 * @param {string} id
 * @returns {Promise<Entry | undefined>}
 */
export async function readGame(id) {
  return (await connect()).get("games", id);
}

/** @returns {Promise<Summary[]>} */
export async function readSummaries() {
  return (await connect()).getAll("summaries");
}

/**
 * For each identity, the id of a game that has it.
 * @param {string[]} identities
 */
export async function findGames(identities) {
  const index = (await connect()).transaction("games").store.index("identity");
  const ids = await Promise.all(identities.map((identity) => index.getKey(identity)));
  return /** @type {(string | undefined)[]} */ (ids);
}
