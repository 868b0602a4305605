// The safety map: asks the engine, after each legal move, whether the opponent wins by force.
import { searchEach } from "../core/api.js";
import { el, fill } from "../core/dom.js";
import { counted } from "../core/notation.js";
import { ANY_LENGTH } from "../core/proofs.js";
import { Latest } from "../core/tasks.js";
import { button } from "../core/widgets.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Line, State } from "../core/types.js" */

/** A quick pass finds most wins, and the later ones look again at the moves that are left. */
const PASSES = [1000, 8000, 60_000];
const DEEPER = 4;
/** A call asks about this many moves, divided by the root of the nodes for each. */
const BATCH = 6000;
/** Further passes follow unasked, while they are this cheap for each move and for all. */
const [MOST_UNASKED, MOST_UNASKED_IN_ALL] = [1_000_000, 8_000_000];
/** The limit that the route takes. */
const MOST_NODES = 2 ** 31 - 1;

/** @typedef {{ line: Line, legal: string[], losing: Set<string> }} Survey */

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
    if (legal.length) this.#start({ line, legal, losing: new Set(lost) }, PASSES);
  }

  /**
   * @param {Survey} survey
   * @param {number[]} passes The nodes for each move.
   */
  #start(survey, passes) {
    this.work.run(async (signal) => {
      this.stage.markLosing(survey.losing);
      let nodes = 0;
      for (nodes of passes) await this.#pass(survey, nodes, signal);
      const left = () => survey.legal.length - survey.losing.size;
      while (nodes * DEEPER <= Math.min(MOST_UNASKED, MOST_UNASKED_IN_ALL / left()))
        await this.#pass(survey, (nodes *= DEEPER), signal);
      this.#tell(survey, nodes);
    });
  }

  /**
   * @param {Survey} survey
   * @param {number} nodes
   * @param {AbortSignal} signal
   */
  async #pass(survey, nodes, signal) {
    const { line, legal, losing } = survey;
    const open = new Set(legal.filter((move) => !losing.has(move)));
    const batch = Math.ceil(BATCH / Math.sqrt(nodes));
    while (open.size) {
      this.#tell(survey);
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

  /**
   * @param {Survey} survey
   * @param {number} [nodes] Of the last pass, once all are done.
   */
  #tell(survey, nodes) {
    const [lost, all] = [survey.losing.size, survey.legal.length];
    const tally = `${lost.toLocaleString("en")} of ${counted(all, "move")} proven to lose`;
    const effort = nodes ? ` in ${counted(nodes, "node")} each` : "";
    const deeper = () => this.#start(survey, [Math.min(DEEPER * (nodes ?? 0), MOST_NODES)]);
    fill(
      this.root,
      nodes ? `${tally}.` : `${tally}, so far…`,
      lost < all && ` Unmarked means unrefuted${effort}, not safe. `,
      lost < all && Boolean(nodes) && button("Go deeper", deeper, { class: "link" }),
    );
  }
}
