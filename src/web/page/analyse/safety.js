// The safety map: asks the engine, after each legal move, whether the opponent wins by force.
import { searchEach } from "../core/api.js";
import { el } from "../core/dom.js";
import { counted } from "../core/notation.js";
import { ANY_LENGTH } from "../core/proofs.js";
import { Latest } from "../core/tasks.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Line, State } from "../core/types.js" */

/** A quick pass finds most wins, and the later ones look again at the moves that are left. */
const PASSES = [
  { nodes: 1000, batch: 200 },
  { nodes: 8000, batch: 80 },
  { nodes: 60_000, batch: 20 },
];

export class SafetyMap {
  root = el("p", { class: "safety" });

  /**
   * @param {Stage} stage
   * @param {AbortSignal} signal
   */
  constructor(stage, signal) {
    this.stage = stage;
    this.work = new Latest(signal);
  }

  stop() {
    this.work.stop();
    this.stage.markLosing(new Set());
    this.root.textContent = "";
  }

  /**
   * @param {Line} line
   * @param {State} state
   * @param {string[]} lost Moves that are known to lose.
   */
  study(line, { legal }, lost) {
    this.stop();
    if (legal.length)
      this.work.run((signal) => this.#searchAll(line, legal, new Set(lost), signal));
  }

  /**
   * @param {Line} line
   * @param {string[]} legal
   * @param {Set<string>} losing
   * @param {AbortSignal} signal
   */
  async #searchAll(line, legal, losing, signal) {
    this.stage.markLosing(losing);
    for (const { nodes, batch } of PASSES) {
      const open = new Set(legal.filter((move) => !losing.has(move)));
      while (open.size) {
        this.#tell(losing.size, legal.length, false);
        const urgent = this.stage.candidates().filter((move) => open.has(move));
        const after = (urgent.length ? urgent : [...open]).slice(0, batch);
        const findings = await searchEach({ ...line, after, mate: ANY_LENGTH, nodes }, signal);
        after.forEach((move, index) => {
          open.delete(move);
          if ((findings[index].info?.mate ?? 0) > 0) losing.add(move);
        });
        this.stage.markLosing(losing);
      }
    }
    this.#tell(losing.size, legal.length, true);
  }

  /**
   * @param {number} lost
   * @param {number} all
   * @param {boolean} done
   */
  #tell(lost, all, done) {
    const tally = `${lost.toLocaleString("en")} of ${counted(all, "move")} proven to lose`;
    this.root.textContent = done ? `${tally}.` : `${tally}, so far…`;
  }
}
