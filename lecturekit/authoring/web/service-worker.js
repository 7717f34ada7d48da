// Serves the site from the copy that extension/offline.js keeps. JupyterLite's own service worker
// follows in the same file, and gets the requests that this part does not answer.
(() => {
  const SITE = new URL("./", location).href;
  const LIST = "offline.json";
  const SECONDS_FOR_NETWORK = 4;
  const cacheName = `course ${SITE}`;
  let lists; // each maps a file's path to its digest

  async function readLists() {
    const read = async (response) => (await response).json();
    const signal = AbortSignal.timeout(SECONDS_FOR_NETWORK * 1000);
    const latest = await read(fetch(LIST, { cache: "no-cache", signal })).catch(() => null);
    return { latest, kept: await read(caches.match(LIST, { cacheName })).catch(() => null) };
  }

  // A kept file is used only if the latest release has the same one, or if the site cannot be reached.
  async function answer(request) {
    const path = decodeURIComponent(new URL(request.url).pathname.slice(new URL(SITE).pathname.length));
    const name = path.replace(/(^|\/)$/, "$1index.html");
    if (request.mode === "navigate" || !lists) lists = readLists();
    const { latest, kept } = await lists;
    const digest = (latest ?? kept)?.[name];
    const found = digest && (await caches.match(`${SITE}?kept=${digest}`, { cacheName }));
    // A new response, since the address of a module decides where its imports are.
    if (found) return new Response(found.body, { headers: { "Content-Type": found.headers.get("Content-Type") } });
    if (kept && !latest && name.startsWith("api/")) return new Response(null, { status: 404 });
    return fetch(request, { cache: "no-cache" });
  }

  async function failOnError(response) {
    return (await response.clone().json())?.failed ? new Response(null, { status: 400 }) : response;
  }

  addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.url === `${SITE}api/drive`) {
      event.respondWith(broadcastOne(request, new URL(request.url)).then(failOnError));
    } else if (request.method === "GET" && request.url.startsWith(SITE) && !request.headers.has("Course-Copy")) {
      event.respondWith(answer(request));
    }
  });
})();
