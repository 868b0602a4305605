// A static host of the plainest kind: it serves the built site from a sub-path.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = process.env.ZERTZ_SITE ?? "build-site";
/** The headers under which a browser gives a page threads. */
export const ISOLATING = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const PATH = "/games/zertz/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** `extra` holds files by name, besides the site's or in their place. */
export async function startHost({ headers = {}, extra = {} } = {}) {
  if (!existsSync(join(SITE, "index.html"))) throw new Error(`run scripts/site ${SITE} first`);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(PATH.length) || "index.html";
    const body =
      pathname.startsWith(PATH) &&
      (extra[name] ?? (await readFile(join(SITE, name)).catch(() => false)));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...headers }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}${PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
