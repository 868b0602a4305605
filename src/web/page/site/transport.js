// Carries the page's calls to workers, in place of a server.
import { EngineWorker } from "./engine-worker.js";

/** @import { Transport } from "../core/connection.js" */

/** These share one worker, which no search holds up. */
const QUICK_ROUTES = ["game", "openings", "explain"];
/** A worker never gives memory back, so only a few are kept for their next call. */
const MOST_IDLE = 3;
const MOST_THREADS = 16;

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {{ kind: string, worker: EngineWorker }[]} The one that was used last comes first. */
let idle = [];
/** @type {EngineWorker | undefined} */
let quick;

/** @param {string} name */
async function compile(name) {
  const response = await fetch(new URL(`${name}.wasm`, import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error("the engine could not be downloaded: reload the page");
  // Not compileStreaming(), which needs the host to know the file's type.
  return WebAssembly.compile(await response.arrayBuffer()).catch((error) => {
    throw new Error(
      `this browser cannot run the engine, which needs WebAssembly with SIMD (${error.message})`,
    );
  });
}

/**
 * Workers share the module, and so the code that the browser has optimised.
 * @param {number} threads
 */
export async function buildFor(threads) {
  const name = threads > 1 ? "engine-threads" : "engine";
  const compiling = modules.get(name) ?? compile(name);
  modules.set(name, compiling);
  compiling.catch(() => modules.delete(name));
  return { name, module: await compiling, helpers: threads - 1 };
}

/** A browser gives threads only to a page whose host has isolated it. */
export const mostThreads = () => (crossOriginIsolated ? MOST_THREADS : 1);

/**
 * The route checks the request: a bad count must only start no threads.
 * @param {unknown} count
 */
function threadsFor(count) {
  return Number.isInteger(count) && Number(count) > 1 && Number(count) <= mostThreads()
    ? Number(count)
    : 1;
}

/**
 * @param {string} kind
 * @param {EngineWorker} worker
 */
function giveBack(kind, worker) {
  idle.unshift({ kind, worker });
  for (const oldest of idle.splice(MOST_IDLE)) oldest.worker.end();
}

/** @param {string} kind */
function takeIdle(kind) {
  const found = idle.find((each) => each.kind === kind && each.worker.isAlive);
  idle = idle.filter((each) => each !== found && each.worker.isAlive);
  return found?.worker;
}

/** @type {Transport} */
export async function callWorker(route, body, signal) {
  const { threads: asked, hash } = /** @type {Record<string, unknown>} */ (body);
  const threads = threadsFor(asked);
  const bytes = await (body instanceof Blob
    ? body.arrayBuffer()
    : new TextEncoder().encode(JSON.stringify(body)).buffer);
  const build = await buildFor(threads);
  signal?.throwIfAborted();
  if (QUICK_ROUTES.includes(route)) {
    if (!quick?.isAlive) quick = new EngineWorker(build);
    return quick.call(route, bytes);
  }
  // A worker's threads and table are made once, so each size has workers of its own.
  const kind = [route.split("?")[0], threads, hash].join();
  const worker = takeIdle(kind) ?? new EngineWorker(build);
  return worker.call(route, bytes, { signal, onFree: () => giveBack(kind, worker) });
}
