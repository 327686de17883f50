const askedKey = "kheper-asked-to-persist";

/**
 * Asks the browser never to clear the store for lack of room. Firefox puts that question to the player, so it is asked
 * once ever, and only when there is a record to lose.
 */
export function askToPersist(paths: Set<string>): void {
  try {
    if ([...paths].some((path) => /^runs\/[^/]+\/(best|scores)-/.test(path)) && !localStorage.getItem(askedKey)) {
      localStorage.setItem(askedKey, "yes");
      navigator.storage.persist().catch(() => {});
    }
  } catch {
    // A page served over plain HTTP cannot ask.
  }
}
