// The controls that several panels share.
import { el, svg } from "./dom.js";
import { COLOUR_NAMES } from "./notation.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Colour } from "./types.js" */

const ICONS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  flag: "M5 21V4h13l-3 4.500 3 4.500H5",
  gear: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  promote: "M12 20V5M6 11l6-6 6 6",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  share: "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  cross: "M6 6l12 12M18 6 6 18",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** @param {Colour} colour */
export function marble(colour) {
  const label = COLOUR_NAMES[colour];
  const attributes = {
    class: "marble",
    viewBox: "-42 -42 84 84",
    role: "img",
    "aria-label": label,
  };
  return svg("svg", attributes, svg("use", { href: `#marble-${colour}` }));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  return el(
    "button",
    { type: "button", onclick: () => action(), ...attributes },
    ...[label].flat(),
  );
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function iconButton(name, label, action, attributes = {}) {
  return button(icon(name), action, {
    class: "quiet",
    "aria-label": label,
    title: label,
    ...attributes,
  });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [title]
 */
export function toggle(label, checked, onChange, title) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return el("label", { class: "toggle", title }, input, label);
}

/**
 * A row of options, of which one is chosen.
 * @template T
 * @param {string} legend
 * @param {[T, Child][]} options Each value, with its label.
 * @param {T} chosen
 * @param {(value: T) => unknown} onChange
 */
export function choice(legend, options, chosen, onChange) {
  const radios = options.map(([value, label]) => {
    const onchange = () => onChange(value);
    const input = el("input", { type: "radio", name: legend, checked: value === chosen, onchange });
    return el("label", {}, input, el("span", {}, label));
  });
  return el("fieldset", { class: "choice" }, el("legend", {}, legend), el("div", {}, ...radios));
}

/**
 * Opens a modal dialog, and returns what closes it.
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const box = el("dialog", { "aria-label": title, onclose: () => box.remove() });
  const close = () => box.close();
  const heading = el(
    "div",
    { class: "heading" },
    el("h2", {}, title),
    iconButton("cross", "Close", close),
  );
  box.append(heading, el("div", { class: "stack" }, ...children));
  document.body.append(box);
  box.showModal();
  return close;
}

/**
 * Returns what withdraws the question.
 * @param {string} question
 * @param {string} label Of the button that says yes.
 * @param {() => unknown} action
 * @param {string} [consequence]
 */
export function confirmFirst(question, label, action, consequence) {
  const agree = () => {
    close();
    action();
  };
  const yes = button(label, agree, { class: "primary" });
  const close = dialog(
    question,
    consequence && el("p", {}, consequence),
    el(
      "div",
      { class: "buttons" },
      button("Cancel", () => close()),
      yes,
    ),
  );
  return close;
}
