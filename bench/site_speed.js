// The static site's size, start, speed and answer to `stop`, in each browser.
// Usage: node bench/site_speed.js [DEPTH]. It needs build-site and a release build/zertz.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ISOLATING, SITE, startHost } from "../tests/web/site/host.js";
import { nativeNodes, SIGNATURE_FILES, siteNodes } from "../tests/web/site/signature.js";
import { BROWSERS, launch, Visitor } from "../tests/web/site/visitor.js";

const DEPTH = Number(process.argv[2] ?? 0);
const TICK_MS = 10;
const [STARTS, ROUNDS, STOPS] = [5, 3, 20];

async function repeat(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure(values.length));
  return values.sort((a, b) => a - b);
}

function spread(sorted, unit) {
  const [least, median, most] = [0, sorted.length >> 1, -1].map((at) => Math.round(sorted.at(at)));
  return `median ${median}${unit} (${least} to ${most})`;
}

function compressedSize() {
  const paths = readdirSync(SITE, { recursive: true }).map((name) => join(SITE, name));
  const files = paths.filter((path) => statSync(path).isFile());
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

/** CPU times are in the kernel's ticks. Nothing if the process has just ended. */
function statusOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .split(") ")
      .at(-1)
      .split(" ")
      .map(Number);
    return {
      pid: Number(pid),
      parent: fields[1],
      own: fields[11] + fields[12],
      reaped: fields[13] + fields[14],
    };
  } catch {
    return undefined;
  }
}

/** Of all the browser's processes, so its own overhead counts against the engine. */
function ticksOf(browser) {
  const all = readdirSync("/proc").filter(Number).map(statusOf).filter(Boolean);
  const family = [statusOf(browser.process().pid)];
  for (const { pid } of family) family.push(...all.filter(({ parent }) => parent === pid));
  return family.reduce((sum, { own, reaped }) => sum + own + reaped, 0);
}

async function spent(ticks, work) {
  const before = ticks();
  const nodes = await work();
  return { nodes, ticks: ticks() - before };
}

async function speedPercent(browser, { page }) {
  const native = await spent(
    () => statusOf(process.pid).reaped,
    () => nativeNodes(DEPTH),
  );
  const site = await spent(
    () => ticksOf(browser),
    () => siteNodes(page, DEPTH),
  );
  if (site.nodes !== native.nodes)
    throw new Error(`${site.nodes} nodes, but natively ${native.nodes}`);
  return (100 * native.ticks) / site.ticks;
}

/** Each host is a new origin, so nothing is cached. */
async function onNewHost(browser, options, measure) {
  const host = await startHost(options);
  const visitor = await Visitor.arrive(browser, host.address);
  const ready = await visitor.until(
    () => document.body.innerText.includes("Your move.") && performance.now(),
  );
  const result = await measure(visitor, await ready.jsonValue());
  await visitor.page.close();
  host.stop();
  return result;
}

/** On a busy machine, the CPU time says more than the clock. */
async function measureStarts(browser) {
  const costs = [];
  const starts = await repeat(STARTS, () => {
    const before = ticksOf(browser);
    return onNewHost(browser, {}, (_, ready) => {
      costs.push(TICK_MS * (ticksOf(browser) - before));
      return ready;
    });
  });
  console.log(`  playable, on a first visit over loopback: ${spread(starts, " ms")}`);
  console.log(
    `  CPU time until then, with the new tab's: ${spread(
      costs.sort((a, b) => a - b),
      " ms",
    )}`,
  );
}

async function measureStops(visitor, threads) {
  await visitor.call("search", { threads, depth: 3 });
  const request = (round) => ({ threads, board: ["37", "48", "61"][round % 3] });
  const stops = await repeat(
    STOPS,
    async (round) => (await visitor.stopsSearch(request(round), 150 + 13 * round)).milliseconds,
  );
  console.log(`  stop, on ${threads} thread(s): ${spread(stops, " ms")}`);
}

console.log(`The site, gzipped file by file: ${Math.round(compressedSize() / 1000)} kB`);
for (const name of BROWSERS) {
  const browser = await launch(name);
  console.log(await browser.version());
  await measureStarts(browser);
  await onNewHost(browser, { extra: SIGNATURE_FILES }, async (visitor) => {
    const nodes = await siteNodes(visitor.page, DEPTH); // the browser optimises meanwhile
    const speeds = await repeat(ROUNDS, () => speedPercent(browser, visitor));
    console.log(
      `  ${nodes} nodes; of the portable build's speed by CPU time: ${spread(speeds, "%")}`,
    );
    await measureStops(visitor, 1);
  });
  await onNewHost(browser, { headers: ISOLATING }, (visitor) => measureStops(visitor, 2));
  await browser.close();
}
