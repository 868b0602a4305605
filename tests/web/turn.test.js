// The page's picture of a turn agrees with the library, over seeded random games.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { layOut } from "../../src/web/page/board/geometry.js";
import { Turn } from "../../src/web/page/board/turn.js";
import { zipOf } from "../../src/web/page/setup/draft.js";
import { startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());

function dice(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}

async function playAtRandom(rules, pick) {
  const moves = [];
  for (let state = await server.describe(rules); state.result === "none";) {
    assert.equal(zipOf(state), state.position);
    const turn = new Turn(state.legal);
    assert.equal(
      new Set(turn.candidates([]).map(({ steps }) => steps.join())).size,
      state.legal.length,
    );
    while (!turn.move()) assert.ok(turn.take(pick(turn.options())));
    assert.deepEqual(turn.options(), [], "no move is the start of another");
    const preview = turn.preview(state.cells, layOut(state.cells));
    moves.push(turn.move());
    state = await server.describe({ ...rules, moves });
    // The page does not foresee an isolation, which takes marbles with their rings.
    for (const [cell, content] of Object.entries(state.cells))
      if (content !== "." || !"WGB".includes(preview[cell]))
        assert.equal(preview[cell], content, `${cell} after ${moves}`);
  }
}

for (const board of ["37", "48", "61"])
  for (const isolation of ["automatic", "optional"])
    test(`steps lead to the library's moves on ${board} rings, with ${isolation} isolation`, async () => {
      const pick = dice(Number(board) + isolation.length);
      for (const variant of ["standard", "blitz"])
        await playAtRandom({ board, isolation, variant }, pick);
    });
