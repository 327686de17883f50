// Reads what the player drops or chooses.
import type { FileData, Files } from "../files/file_system.ts";
import { Allowance, isLitter, safePath } from "../files/intake.ts";

/** A file or a folder that is yet to be read. */
export interface Offer {
  name: string;
  isFolder: boolean;
  read(): Promise<FileData | Files>;
}

async function readFile(file: File, allowance: Allowance): Promise<FileData> {
  allowance.spend(file.size);
  return { bytes: new Uint8Array(await file.arrayBuffer()), modified: Math.min(file.lastModified, Date.now()) };
}

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  const nextFew = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await nextFew(); entries.length > 0; entries = await nextFew()) {
    yield* entries.filter(({ name }) => !isLitter(name));
  }
}

async function readFolder(top: FileSystemDirectoryEntry): Promise<Files> {
  const files: Files = new Map();
  const allowance = new Allowance();
  const walk = async (folder: FileSystemDirectoryEntry, prefix: string) => {
    for await (const entry of entriesIn(folder)) {
      const path = safePath(prefix + entry.name);
      if (path !== undefined && entry.isDirectory) {
        allowance.spend(0);
        await walk(entry as FileSystemDirectoryEntry, `${path}/`);
      } else if (path !== undefined) {
        const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
        files.set(path, await readFile(file, allowance));
      }
    }
  };
  await walk(top, "");
  return files;
}

function offerOf(file: File): Offer {
  return { name: file.name, isFolder: false, read: () => readFile(file, new Allowance()) };
}

/** A drop's items can be had only during its event. */
export function offersIn(transfer: DataTransfer): Offer[] {
  return [...transfer.items].flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) {
      return [{ name: entry.name, isFolder: true, read: () => readFolder(entry as FileSystemDirectoryEntry) }];
    }
    return file ? [offerOf(file)] : [];
  });
}

/** Shows the browser's file picker. `take` is not called if the player cancels. */
export function chooseFiles(input: HTMLInputElement, take: (offers: Offer[]) => void): void {
  input.onchange = () => {
    take([...(input.files ?? [])].map(offerOf));
    input.value = ""; // Or the same file could not be chosen twice.
  };
  input.click();
}
