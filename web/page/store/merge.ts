// Brings a file from an import or another tab into the player's folder, and loses nothing that the folder had.
import type { FileData, Files } from "../files/file_system.ts";
import { faultOf, mergedProgress, type ProgressFault } from "./merge_progress.ts";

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

function setProgressAside(shelf: Shelf, file: FileData): boolean {
  return keepAs(shelf, file, (number) => `progress.json.unreadable-${number}`);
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
      return setProgressAside(shelf, incoming);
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

export interface Imported {
  /** Of the files that were added or changed. Progress that was set aside is not one. */
  count: number;
  /** Why the imported progress was set aside, if it was. `own` means that the fault is in the player's. */
  setAside?: ProgressFault | "own";
}

function whySetAside(own: FileData | undefined, incoming: FileData): Imported["setAside"] {
  return faultOf(incoming.bytes) ?? (own && faultOf(own.bytes) ? "own" : undefined);
}

export function mergeAll(shelf: Shelf, files: Files): Imported {
  const imported: Imported = { count: 0 };
  // New names first, so that a merge takes none of them.
  for (const [path, file] of [...files].sort(([a], [b]) => Number(shelf.has(a)) - Number(shelf.has(b)))) {
    const why = path === "progress.json" && whySetAside(shelf.read(path), file);
    if (why) {
      setProgressAside(shelf, file);
      imported.setAside = why;
    } else if (mergeFile(shelf, path, file)) {
      imported.count += 1;
    }
  }
  return imported;
}

export function shelfOf(files: Files): Shelf {
  return {
    has: (path) => files.has(path),
    read: (path) => files.get(path),
    write: (path, file) => files.set(path, file),
  };
}
