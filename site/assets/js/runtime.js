/** The site's one engine, kept for the whole visit. It waits for no words, so it can start before the page is drawn. */

import { Engine } from "./engine/client.js";
import { siteUrl } from "./site.js";

export const engine = new Engine(siteUrl("runtime/"));

/**
 * Starts Python ahead of need. A failure is reported by the first request instead.
 * @returns {Promise<boolean>} whether it is running
 */
export async function warmUp() {
  if (engine.state !== "failed") await engine.start().catch(() => {});
  return engine.state === "ready";
}

/** Whether the reader has asked the browser to spare their data. */
export function savesData() {
  return Boolean(/** @type {any} */ (navigator).connection?.saveData);
}
