// Keeps a copy of the site in the student's language, for service-worker.js to serve.

import { isNeeded } from "./language.js";
import { addressOf, fetchFresh, SITE } from "./site.js";

const LIST = "offline.json";
const FETCHES_AT_ONCE = 4;

// With this header, the service worker lets a request through to the site.
const fromSite = (path) => fetchFresh(path, { "Course-Copy": "1" });

// Files are kept by their digests, so a new release fetches only those that it changed.
async function compare(cache, list) {
  const files = Object.entries(await list.clone().json()).filter(([path]) => isNeeded(path));
  const wanted = new Map(files.map(([path, digest]) => [`${SITE}?kept=${digest}`, path]));
  const held = new Set((await cache.keys()).map((request) => request.url));
  const spare = [...held].filter((key) => !wanted.has(key) && key !== addressOf(LIST).href);
  return { missing: [...wanted].filter(([key]) => !held.has(key)), spare };
}

// The list goes in last: until then, the release before is whole.
async function renew(cache) {
  const list = await fromSite(LIST);
  const { missing, spare } = await compare(cache, list);
  async function fetchMissing() {
    for (let next; (next = missing.pop()); ) await cache.put(next[0], await fromSite(next[1]));
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchMissing));
  await cache.put(addressOf(LIST), list);
  for (const key of spare) await cache.delete(key);
}

// The stylesheet shows in the bar whether there is a copy.
export async function keepOfflineCopy() {
  const cache = await caches.open(`course ${SITE}`);
  async function show() {
    const list = await cache.match(addressOf(LIST));
    document.body.dataset.offlineCopy = !!list && !(await compare(cache, list)).missing.length;
  }
  await show();
  await navigator.locks.request(`course ${SITE}`, () => renew(cache)).catch(console.warn);
  await show();
}

// Or JupyterLite would remove the service worker at the second visit, network or no network.
export async function keepServiceWorker(version) {
  const { active } = await navigator.serviceWorker.ready;
  localStorage.setItem(`${active.scriptURL}-version`, version);
}
