// Runs the routes, in WebAssembly, one call after another. engine-worker.js is the page's end.
/* global loadEngine */

const ASK_EVERY_MS = 20;

/**
 * A busy worker hears no messages, and shared memory needs headers that a host may not send. But
 * it can see whether the page has revoked a blob's URL.
 * @param {string} ticket
 */
function isValid(ticket) {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {string | undefined} ticket */
function watch(ticket) {
  let [wanted, asked] = [true, performance.now()];
  return () => {
    if (ticket && wanted && performance.now() - asked >= ASK_EVERY_MS)
      [wanted, asked] = [isValid(ticket), performance.now()];
    return wanted;
  };
}

/** @param {{ name: string, module: WebAssembly.Module, helpers: number }} build */
function load({ name, module, helpers }) {
  const script = new URL(`${name}.js`, location.href).href;
  importScripts(script);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) => {
      WebAssembly.instantiate(module, imports)
        .then((instance) => receive(instance, module))
        .catch(reject);
      return {};
    };
    loadEngine({ instantiateWasm, helpers, mainScriptUrlOrBlob: script }).then(resolve, reject);
  });
}

function run(engine, { id, route, bytes, ticket }) {
  const [name, query] = route.split("?");
  const parameters = new URLSearchParams(query);
  engine.call = {
    parameter: (key) => parameters.get(key),
    isWanted: watch(ticket),
    begin: (status) => postMessage({ id, status }),
    write: (piece) => postMessage({ id, piece }, [piece.buffer]),
  };
  const body = engine._malloc(bytes.byteLength + 1);
  if (!body) throw new Error("out of memory");
  engine.HEAPU8.set(new Uint8Array(bytes), body);
  engine.HEAPU8[body + bytes.byteLength] = 0;
  engine.ccall("worker_call", null, ["string", "number", "number"], [name, body, bytes.byteLength]);
  engine._free(body);
  postMessage({ id, done: true });
}

let loading;

onmessage = async ({ data }) => {
  try {
    if (data.module) await (loading = load(data));
    else run(await loading, data);
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
