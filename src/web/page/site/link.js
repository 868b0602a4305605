// A record in a link's fragment: "#share=1." and its JSON, deflated, in base64url.

const START = "#share=";
const VERSION = "1";
const MOST_CHARACTERS = 16_000;
const MOST_BYTES = 256 * 1024;

const TOO_LARGE = "this game is too large for a link: save it as a file";
const DAMAGED = "this link is damaged or cut short: ask for it again";
const OVERSIZED = "this link holds more than a link may";

/** @param {string} fragment */
export function isShared(fragment) {
  return fragment.startsWith(START);
}

/** @param {Blob} record */
export async function fragmentOf(record) {
  if (record.size > MOST_BYTES) throw new Error(TOO_LARGE);
  const packed = await new Response(
    record.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `${START}${VERSION}.${text}`;
  if (fragment.length > MOST_CHARACTERS) throw new Error(TOO_LARGE);
  return fragment;
}

/**
 * Gives nothing once there is too much, without unpacking the rest.
 * @param {string} text
 */
async function unpack(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/**
 * It must be JSON: the reader of records would also take an archive, which unpacks further.
 * @param {string} text
 */
async function readRecord(text) {
  const record = await unpack(text);
  if (record) JSON.parse(await record.text());
  return record;
}

/** @param {string} fragment */
export async function recordIn(fragment) {
  if (fragment.length > MOST_CHARACTERS) throw new Error(OVERSIZED);
  const [, version, text] = /^(\d+)\.(.*)$/.exec(fragment.slice(START.length)) ?? [];
  if (!version) throw new Error(DAMAGED);
  if (version !== VERSION)
    throw new Error("this link is from a newer Zertz: close all its tabs, and open the link again");
  const record = await readRecord(text).catch(() => {
    throw new Error(DAMAGED);
  });
  if (!record) throw new Error(OVERSIZED);
  return record;
}
