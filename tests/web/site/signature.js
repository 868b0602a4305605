// `zertz bench`, natively and in the site's engine.
import { execFileSync } from "node:child_process";
import { PROGRAM } from "../server.js";

/** For the host to add to the site. */
export const SIGNATURE_FILES = {
  "site/signature.js": `
    importScripts("engine.js");
    const loading = loadEngine({ printErr() {} });
    onmessage = async ({ data }) => postMessage((await loading)._signature_nodes(data));`,
};

/** With no depth, these two give the signature. */
export function nativeNodes(depth) {
  const env = { ...process.env, ZERTZ_KERNELS: "portable" };
  const flags = depth ? ["--depth", depth] : [];
  return Number(/(\d+) nodes/.exec(execFileSync(PROGRAM, ["bench", ...flags], { env }))[1]);
}

export function siteNodes(page, depth = 0) {
  return page.evaluate((plies) => {
    const worker = (window.signatureWorker ??= new Worker("site/signature.js"));
    worker.postMessage(plies);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    });
  }, depth);
}
