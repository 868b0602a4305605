// Times clicks on the board of `zertz gui` while the engine is searching.
// Usage: node bench/click_latency.js [TURNS]     It needs `npm ci`, chromium and build/zertz.
import { launchBrowser, Player } from "../tests/web/browser.js";
import { startServer, until } from "../tests/web/server.js";

const BAR_MS = 50;
/**
 * Clicks for one turn in the position with the most moves, each with what shows in answer.
 * @type {[string, Record<string, string>][]}
 */
const CLICKS = [
  ['.pool [data-colour="W"]', { "pick a marble": '[data-target="place"]' }],
  ['[data-cell="e5"]', { "place it": '[data-target="remove"]' }],
  [
    '[data-cell="a1"]',
    {
      "remove a ring": '[data-cell="a1"][data-highlight]',
      "until the server's next position": ".player.side-1[data-moves]",
    },
  ],
  ['[aria-label^="Back"]', { "step back": ".player.side-0[data-moves]" }],
];

/**
 * Runs in the page. Gives the milliseconds from the next click's input event until the frame that
 * shows its answer has been drawn.
 * @param {string} answer A selector.
 * @returns {{ latency: Promise<number> }}
 */
function timeNextClick(answer) {
  const latency = new Promise((resolve) => {
    const onClick = ({ timeStamp }) => {
      const look = () => {
        if (document.querySelector(answer))
          setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    };
    addEventListener("click", onClick, { once: true, capture: true });
  });
  return { latency };
}

/**
 * @param {Player} player
 * @param {Awaited<ReturnType<typeof startServer>>} server
 * @param {number} turns
 * @returns {Promise<Record<string, number[]>>} The times of each answer.
 */
async function measure(player, server, turns) {
  const { page } = player;
  await player.visit("Set up");
  await page.getByLabel("61 rings").check();
  await player.cell("i5").waitFor();
  await player.press("Analyse");
  await player.sees("Safety map");
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let turn = 0; turn < turns; turn++) {
    // A reload empties the page's cache of positions.
    await page.reload();
    for (const [target, answers] of CLICKS) {
      await player.sees("nodes/s");
      await until("the engine searches", () => server.engines().some(({ searching }) => searching));
      const timers = await Promise.all(
        Object.values(answers).map((answer) => page.evaluateHandle(timeNextClick, answer)),
      );
      await page.locator(target).click();
      for (const [index, name] of Object.keys(answers).entries())
        (times[name] ??= []).push(await timers[index].evaluate(({ latency }) => latency));
      await page.waitForTimeout(300);
    }
  }
  return times;
}

const turns = Number(process.argv[2] ?? 25);
if (!Number.isInteger(turns) || turns < 1) {
  console.error("Usage: node bench/click_latency.js [TURNS]");
  process.exit(2);
}
const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const player = await Player.arrive(browser, server, { reducedMotion: "no-preference" });
  const rows = Object.entries(await measure(player, server, turns)).map(([name, times]) => {
    times.sort((a, b) => a - b);
    const at = (share) => Math.round(times[Math.ceil(share * turns) - 1]);
    const late = times.filter((time) => time > BAR_MS).length;
    const figures = { "median ms": at(0.5), "95% ms": at(0.95), "worst ms": at(1) };
    return [name, { ...figures, [`over ${BAR_MS} ms`]: late }];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
