// Small entries in local storage: settings, and the places reached. Games are in storage/.
import { notify, withdraw } from "./notices.js";

const VERSION = 1;
const PREFIX = "zertz.";
const RECENT_GAMES = 50;

/** Names this tab, until it is reloaded. */
export const TAB = randomId();

/** Unlike `crypto.randomUUID`, this also works on a page that is served without HTTPS. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

/**
 * An entry that is damaged, or from a later version, reads as missing.
 * @param {string} key
 * @returns {any}
 */
export function load(key) {
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return entry?.version === VERSION ? entry.data : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether it was stored.
 * @param {string} key
 * @param {unknown} data
 */
export function trySave(key, data) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {unknown} data
 */
export function save(key, data) {
  if (trySave(key, data)) withdraw("settings");
  else notify("settings", "The browser’s storage is full or off, so settings are not kept.");
}

/** @param {string} key */
export function forget(key) {
  if (load(key) !== undefined) localStorage.removeItem(PREFIX + key);
}

/** @param {string} start */
export function keysFrom(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {() => void} listener Called when another tab writes that entry.
 * @param {AbortSignal} [signal]
 */
export function watch(key, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}

/**
 * Settings with defaults, which `change` updates and keeps.
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 */
export function settings(key, defaults) {
  /** @type {T} */
  const values = { ...defaults, ...load(key) };
  /** @param {Partial<T>} changes */
  const change = (changes) => save(key, Object.assign(values, changes));
  watch(key, () => Object.assign(values, load(key)));
  return { values, change };
}

/**
 * A value for each of the games used last. It suits what changes too often to be a new revision
 * of a game, such as the move in view.
 * @template T
 */
export class PerGame {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** @returns {[string, T][]} */
  #entries() {
    return load(this.key) ?? [];
  }

  /** @param {string} id */
  get(id) {
    return new Map(this.#entries()).get(id);
  }

  /**
   * @param {string} id
   * @param {T} value
   */
  set(id, value) {
    const others = this.#entries().filter(([other]) => other !== id);
    save(this.key, [[id, value], ...others].slice(0, RECENT_GAMES));
  }
}
