// Calls to the routes. The server carries them, unless the static site brings its own transport.
import { notify, withdraw } from "./notices.js";
import { settings } from "./store.js";
import { pause } from "./tasks.js";

/** @typedef {(route: string, body: object | Blob, signal?: AbortSignal) => Promise<Response>} Transport */

const RETRY_MS = 500;
const UNAUTHORISED = 401;

const access = settings("access", { token: "" });
let connected = true;
let transport = callServer;
let threads = navigator.hardwareConcurrency;

/** The server's refusal of what it was sent. */
export class Refusal extends Error {}

export function isConnected() {
  return connected;
}

/**
 * @param {Transport} other
 * @param {number} mostThreads That a search can have there.
 */
export function useTransport(other, mostThreads) {
  transport = other;
  threads = Math.min(threads, mostThreads);
}

/** The static site has none, and so no library of games. */
export function hasServer() {
  return transport === callServer;
}

export function usableThreads() {
  return threads;
}

/** Keeps the token that the address brings, if it brings one. */
export function takeToken() {
  const token = /^#token=(\w+)$/.exec(location.hash)?.[1];
  if (token) access.change({ token });
  return Boolean(token);
}

/**
 * While the server is away, or has a new token, the call waits and then goes on.
 * @type {Transport}
 */
async function callServer(route, body, signal) {
  for (; ; await pause(RETRY_MS, signal)) {
    const response = await fetch(`/api/v1/${route}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${access.values.token}` },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
    }).catch(() => signal?.throwIfAborted());
    if (response && response.status !== UNAUTHORISED) {
      connected = true;
      withdraw("connection");
      return response;
    }
    connected = false;
    const advice = response
      ? "Open the address that “zertz gui” printed: it changes at each start."
      : "The server has stopped. Run “zertz gui” again.";
    notify("connection", `${advice} Your games are kept.`);
  }
}

/** @type {Transport} */
export async function post(route, body, signal) {
  const response = await transport(route, body, signal);
  signal?.throwIfAborted();
  if (response.ok) return response;
  throw new Refusal((await response.json()).error);
}

/**
 * @param {string} route
 * @param {object | Blob} body
 * @param {AbortSignal} [signal]
 */
export async function ask(route, body, signal) {
  for (; ; await pause(RETRY_MS, signal)) {
    const answer = await (await post(route, body, signal)).json().catch(() => undefined);
    signal?.throwIfAborted();
    if (answer) return answer;
  }
}

/**
 * The events of a stream. It just ends if the connection breaks.
 * @param {Response} response
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* eventsOf(response, signal) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let rest = ""; ;) {
      const piece = await reader?.read().catch(() => undefined);
      signal.throwIfAborted();
      if (!piece || piece.done) return;
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop() ?? "";
      yield* lines.filter(Boolean).map((line) => JSON.parse(line));
    }
  } finally {
    reader?.cancel().catch(() => undefined);
  }
}

/**
 * The event that ends a stream of progress. If the server goes away meanwhile, it asks again.
 * @param {string} route
 * @param {object | Blob} body
 * @param {AbortSignal} signal
 * @param {(done: number) => void} [onProgress]
 */
export async function lastEvent(route, body, signal, onProgress) {
  for (;;)
    for await (const event of eventsOf(await post(route, body, signal), signal)) {
      if (event.error) throw new Error(event.error);
      if (event.type === "done") return event;
      onProgress?.(event.done);
    }
}
