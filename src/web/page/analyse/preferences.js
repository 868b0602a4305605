// How the player likes to analyse.
import { usableThreads } from "../core/connection.js";
import { settings } from "../core/store.js";
import { choice, dialog } from "../core/widgets.js";

export const preferences = settings("analysis", {
  engine: true,
  threat: false,
  safety: false,
  openings: true,
  multipv: 3,
  threads: 1,
  hash: 64,
});

/** @param {() => void} onChange */
export function askForPreferences(onChange) {
  /**
   * @param {string} legend
   * @param {"multipv" | "threads" | "hash"} key
   * @param {number[]} values
   */
  const field = (legend, key, values) =>
    choice(
      legend,
      values.map((value) => [value, value]),
      preferences.values[key],
      (value) => {
        preferences.change({ [key]: value });
        onChange();
      },
    );
  const threads = [1, 2, 4, 8, 16].filter((count) => count <= usableThreads());
  dialog(
    "Engine settings",
    field("Lines", "multipv", [1, 2, 3, 4, 5]),
    field("Threads", "threads", threads),
    field("Memory (MiB)", "hash", [16, 64, 256, 1024]),
  );
}
