// A worker that runs the routes, as the page sees it: each call gives a Response.

/** @typedef {{ name: string, module: WebAssembly.Module, helpers: number }} Build */
/** @typedef {{ id: number, status?: number, piece?: Uint8Array, failure?: string }} Message */

/**
 * @typedef {object} Call
 * @property {(status: number) => void} begin
 * @property {(piece: Uint8Array) => void} write
 * @property {(failure?: string) => void} end
 */

/** How long a worker may go on with a dropped call before it is ended. */
const PATIENCE_MS = 5000;
const UNAVAILABLE = 503;

/**
 * A failure becomes what the server would send: a refusal, or a stream's last event.
 * @param {(response: Response) => void} respond
 * @param {() => void} onCancel
 * @returns {Call}
 */
function responder(respond, onCancel) {
  /** @type {ReadableStreamDefaultController<Uint8Array> | undefined} */
  let body;
  const stream = new ReadableStream({
    start: (controller) => void (body = controller),
    cancel() {
      body = undefined;
      onCancel();
    },
  });
  let begun = false;
  /** @param {number} status */
  const begin = (status) => {
    if (!begun) respond(new Response(stream, { status }));
    begun = true;
  };
  return {
    begin,
    write: (piece) => body?.enqueue(piece),
    end(failure) {
      begin(UNAVAILABLE);
      if (failure)
        body?.enqueue(new TextEncoder().encode(`${JSON.stringify({ error: failure })}\n`));
      body?.close();
    },
  };
}

export class EngineWorker {
  isAlive = true;
  #worker = new Worker(new URL("worker.js", import.meta.url));
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #nextId = 0;

  /** @param {Build} build */
  constructor(build) {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.end(event.message ?? "it could not be loaded");
    this.#worker.postMessage(build);
  }

  /**
   * Calls wait their turn. One that is dropped stops, and its answer then ends.
   * @param {string} route
   * @param {ArrayBuffer} bytes
   * @param {{ signal?: AbortSignal, onFree: () => void }} [long] For a call that can be dropped.
   *   `onFree` hears once that the next call would not wait for it.
   * @returns {Promise<Response>}
   */
  call(route, bytes, long) {
    const id = this.#nextId++;
    const { ticket, drop, settle } = long ? this.#ticket(long.onFree, long.signal) : {};
    this.#worker.postMessage({ id, route, bytes, ticket }, [bytes]);
    return new Promise((respond) => {
      const call = responder(respond, () => drop?.());
      /** @param {string} [failure] */
      const end = (failure) => {
        this.#calls.delete(id);
        settle?.();
        call.end(failure);
      };
      this.#calls.set(id, { ...call, end });
    });
  }

  /** @param {string} [cause] */
  end(cause = "it was no longer needed") {
    this.isAlive = false;
    this.#worker.terminate();
    for (const call of this.#calls.values()) call.end(`the engine has stopped: ${cause}`);
  }

  /**
   * The worker goes on with a call for as long as its ticket is valid: see worker.js.
   * @param {() => void} onFree
   * @param {AbortSignal} [signal]
   */
  #ticket(onFree, signal) {
    const ticket = URL.createObjectURL(new Blob(["wanted"], { type: "text/plain" }));
    let [isValid, watchdog] = [true, 0];
    const drop = () => {
      if (!isValid) return;
      isValid = false;
      URL.revokeObjectURL(ticket);
      signal?.removeEventListener("abort", drop);
      watchdog = setTimeout(() => this.end("it did not answer"), PATIENCE_MS);
      onFree();
    };
    signal?.addEventListener("abort", drop);
    const settle = () => {
      drop();
      clearTimeout(watchdog);
    };
    return { ticket, drop, settle };
  }

  /** @param {Message} message */
  #hear({ id, status, piece, failure }) {
    const call = this.#calls.get(id);
    if (failure !== undefined) this.end(failure);
    else if (status) call?.begin(status);
    else if (piece) call?.write(piece);
    else call?.end();
  }
}
