// Starts the page as a static site: workers in place of the server, links, and a copy for offline.
import { ask, useTransport } from "../core/connection.js";
import { report } from "../core/notices.js";
import { offerToShare, openShared } from "./share.js";
import { callWorker, mostThreads } from "./transport.js";

// The page puts its section's name in place of the fragment as it starts.
const fragment = location.hash;
useTransport(callWorker, mostThreads());
const { app } = await import("../main.js");

offerToShare(app);
addEventListener("hashchange", ({ newURL }) => openShared(app, new URL(newURL).hash).catch(report));
openShared(app, fragment).catch(report);

// The copy fetches every file, so it waits until the board has its first answer.
await ask("game", {}).catch(report);
// An insecure host or a private window has no service workers. There the site works online only.
navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
