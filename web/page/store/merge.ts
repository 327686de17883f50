// Brings a file from an import or another tab into the player's folder, and loses nothing that the folder had.
import type { FileData } from "../files/file_system.ts";
import { mergedProgress } from "./merge_progress.ts";

export interface Shelf {
  has(path: string): boolean;
  read(path: string): FileData | undefined;
  write(path: string, file: FileData): void;
}

function isSame(a: FileData | undefined, b: FileData): boolean {
  return a?.bytes.length === b.bytes.length && a.bytes.every((byte, at) => byte === b.bytes[at]);
}

/** What a run claims, if it claims a fair finish. Only the game can tell whether that is true. */
function ticksOf(file: FileData): number {
  try {
    const { outcome, marks, ticks } = JSON.parse(new TextDecoder().decode(file.bytes));
    return outcome === "finished" && marks.length === 0 && Number.isInteger(ticks) ? ticks : Infinity;
  } catch {
    return Infinity;
  }
}

/** Under the first of the names that is free, unless one of them holds it already. */
function keepAs(shelf: Shelf, file: FileData, name: (number: number) => string): boolean {
  let number = 1;
  for (; shelf.has(name(number)); ++number) {
    if (isSame(shelf.read(name(number)), file)) {
      return false;
    }
  }
  shelf.write(name(number), file);
  return true;
}

/** Returns whether the folder has changed. */
export function mergeFile(shelf: Shelf, path: string, incoming: FileData): boolean {
  const own = shelf.read(path);
  if (!own) {
    shelf.write(path, incoming);
    return true;
  }
  if (isSame(own, incoming)) {
    return false;
  }
  if (/^runs\/.*\.krun$/.test(path)) {
    // The game reads a best or a score under such a name too. So if a quicker best proves false, the old one counts.
    const numbered = (number: number) => path.replace(/\.krun$/, `-${number + 1}.krun`);
    if (!/^runs\/[^/]+\/best-[^/]+$/.test(path)) {
      return keepAs(shelf, incoming, numbered);
    }
    if (ticksOf(incoming) >= ticksOf(own)) {
      return false;
    }
    keepAs(shelf, own, numbered);
  } else if (path === "progress.json") {
    const bytes = mergedProgress(own.bytes, incoming.bytes);
    if (!bytes) {
      return keepAs(shelf, incoming, (number) => `${path}.unreadable-${number}`);
    }
    const merged = { bytes, modified: Math.max(own.modified, incoming.modified) };
    shelf.write(path, merged);
    return !isSame(own, merged);
  } else {
    keepAs(shelf, own, (number) => `${path}.replaced-${number}`);
  }
  shelf.write(path, incoming);
  return true;
}
