// Keyboard shortcuts.

/** @param {EventTarget | null} target */
export function takesText(target) {
  return (
    target instanceof Element &&
    target.matches("textarea, select, input:not([type=checkbox], [type=radio])")
  );
}

/**
 * They hold until the signal ends them, but not while typing or in a dialog.
 * @param {Record<string, () => unknown>} actions By the name of the key.
 * @param {AbortSignal} [signal]
 */
export function onKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const choosing =
      event.key.startsWith("Arrow") &&
      event.target instanceof HTMLInputElement &&
      event.target.type === "radio";
    const taken = event.defaultPrevented || choosing || takesText(event.target);
    if (!action || modified || taken || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", listener, { signal });
}
