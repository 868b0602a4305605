// Lets a marble be dragged from the pool or over its neighbour, as another way to make two clicks.
import { marble } from "../core/widgets.js";

/** @import { Colour } from "../core/types.js" */

/** @param {Element | null} element */
function stepAt(element) {
  const piece = element?.closest("[data-cell], .pool [data-colour]");
  return piece?.getAttribute("data-cell") ?? piece?.getAttribute("data-colour") ?? "";
}

/**
 * A finger scrolls the page instead. A click that slips within its cell stays a click.
 * @param {HTMLElement} area
 * @param {(step: string) => Colour | undefined} onLift Gives the marble, if that one may be moved.
 * @param {(cell: string) => void} onDrop
 */
export function allowDragging(area, onLift, onDrop) {
  area.addEventListener("pointerdown", (down) => {
    const source = stepAt(/** @type {Element} */ (down.target));
    if (!source || down.button !== 0 || down.pointerType === "touch") return;
    const drag = new AbortController();
    const options = { signal: drag.signal };
    /** @type {SVGElement | undefined} */
    let carried;
    drag.signal.addEventListener("abort", () => carried?.remove());

    /** @param {PointerEvent} event */
    const move = ({ x, y }) => {
      if (!carried) {
        if (stepAt(document.elementFromPoint(x, y)) === source) return;
        const colour = onLift(source);
        if (!colour) return drag.abort();
        carried = document.body.appendChild(marble(colour));
        carried.classList.add("carried");
      }
      carried.style.translate = `${x}px ${y}px`;
    };
    /** @param {PointerEvent} event */
    const drop = ({ x, y }) => {
      drag.abort();
      if (carried) onDrop(stepAt(document.elementFromPoint(x, y)));
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", drop, options);
    addEventListener("pointercancel", () => drag.abort(), options);
  });
}
