import { strFromU8, type UnzipFileInfo, unzipSync, type Zippable, zipSync } from "fflate";
import { Refusal } from "../refusal.ts";
import type { Files } from "./file_system.ts";
import { Allowance, safePath } from "./intake.ts";

/** macOS writes UTF-8 without saying so. Windows writes a code page that the zip does not name. */
function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return strFromU8(bytes, true);
  }
}

function isPlainFile({ name, attrs }: UnzipFileInfo): boolean {
  const symbolicLink = 0xa;
  return !/[/\\]$/.test(name) && attrs >>> 28 !== symbolicLink;
}

/** Refuses a zip that is damaged, unsafe or too large. */
export function unzip(zip: Uint8Array): Files {
  const allowance = new Allowance();
  const wanted = new Map<string, { path: string; modified: number }>();
  const filter = (entry: UnzipFileInfo) => {
    allowance.spend(Math.max(entry.size, entry.originalSize));
    const path = isPlainFile(entry) ? safePath(entry.name) : undefined;
    if (path !== undefined) {
      // A time in the future would outrank every run that is yet to be played.
      wanted.set(entry.name, { path, modified: Math.min(Number(entry.mtime), Date.now()) });
    }
    return path !== undefined;
  };
  try {
    const contents = unzipSync(zip, { filter, filenameDecoder: decodeName });
    return new Map(
      [...wanted].map(([name, { path, modified }]) => [
        path,
        { bytes: contents[name] as Uint8Array<ArrayBuffer>, modified },
      ]),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("It is not a zip, or it is damaged.");
  }
}

export function zip(files: Files): Uint8Array<ArrayBuffer> {
  const [earliest, latest] = [Date.UTC(1981, 0), Date.UTC(2099, 0)]; // That a zip can hold.
  const entries: Zippable = {};
  for (const [path, { bytes, modified }] of files) {
    entries[path] = [bytes, { mtime: Math.min(Math.max(modified, earliest), latest) }];
  }
  // Some programs take the names in a zip from DOS for its code page, so it says that it is from Unix.
  return zipSync(entries, { level: 3, os: 3, attrs: 0o100644 * 0x10000 });
}
