// Looks into the browser's store, from any page of the site.
import { until } from "./player.js";

/** Every record of `player` or `cache`, with its text if it is a player's. */
export function stored(page, name = "player") {
  return page.evaluate(async (storeName) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("kheper"));
    const store = database.transaction(storeName).objectStore(storeName);
    const [keys, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return files.map(({ bytes, modified }, at) =>
      storeName === "player"
        ? { path: keys[at][0], text: new TextDecoder().decode(bytes), modified }
        : { build: keys[at][0], path: keys[at][1] },
    );
  }, name);
}

export function awaitStored(page, pattern) {
  return until(`${pattern} in the store`, async () => (await stored(page)).find(({ path }) => pattern.test(path)));
}

/** Fills the store before the game first starts. `cache` is left there as by an older build. */
export async function seed({ page, host }, player, cache = {}) {
  await page.goto(`${host.url}licences.txt`);
  await page.evaluate(
    (stores) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("kheper", 1);
        opening.onupgradeneeded = () => {
          for (const [name, files] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name);
            for (const [path, text] of Object.entries(files)) {
              const file = { bytes: new TextEncoder().encode(text), modified: Date.UTC(2020, 0, 2) };
              store.put(file, name === "player" ? [path, `seeded ${path}`] : ["older", path]);
            }
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    { player, cache },
  );
}
