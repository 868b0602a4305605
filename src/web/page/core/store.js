// What the browser keeps. Each entry carries the version of its format.
import { notify, withdraw } from "./notices.js";

const VERSION = 1;
const PREFIX = "zertz.";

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
 * @param {string} key
 * @param {unknown} data
 */
export function save(key, data) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, data }));
    if (key.startsWith("game.")) withdraw("storage");
  } catch {
    notify(
      "storage",
      "The browser’s storage is full or off. Save this game as a file, or delete some under Games.",
    );
  }
}

/** @param {string} key */
export function forget(key) {
  localStorage.removeItem(PREFIX + key);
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

/** @param {(key: string) => void} listener Hears of what other tabs write. */
export function watch(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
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
  watch((changed) => changed === key && Object.assign(values, load(key)));
  return { values, change };
}
