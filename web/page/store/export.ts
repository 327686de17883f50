import type { FileData, Files } from "../files/file_system.ts";
import { zip } from "../files/zip.ts";
import { Database } from "./database.ts";
import { mergeFile, shelfOf } from "./merge.ts";

const database = new Database();

export function downloadZip(files: Files): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([zip(files)], { type: "application/zip" }));
  link.download = `kheper-${new Date().toLocaleDateString("sv")}.zip`; // Swedish dates are ISO 8601.
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function isAnythingStored(): Promise<boolean> {
  return database.use(async (connection) => (await connection.count("player")) > 0).catch(() => false);
}

/** Straight from the store, for when there is no game, and so no file system. */
export async function exportStored(): Promise<void> {
  const [keys, contents] = await database.use((connection) => {
    const { store, done } = connection.transaction("player");
    return Promise.all([store.getAllKeys(), store.getAll(), done]);
  });
  const versions = keys.map(([path], at) => ({ path, file: contents[at] as FileData }));
  // The oldest version of each file first, so that a merge takes no name that a stored file has.
  versions.sort((a, b) => a.file.modified - b.file.modified);
  const files: Files = new Map([...versions].reverse().map(({ path, file }) => [path, file]));
  for (const { path, file } of versions.filter(({ path, file }) => files.get(path) !== file)) {
    mergeFile(shelfOf(files), path, file);
  }
  downloadZip(files);
}
