// Tells what a dropped file or folder is.
import type { FileData, Files } from "../files/file_system.ts";
import { foldersOf } from "../files/folder.ts";
import { unzip } from "../files/zip.ts";
import { Refusal } from "../refusal.ts";
import type { Offer } from "./offer.ts";

export type Thing =
  | { kind: "run" | "map"; name: string; file: FileData }
  | { kind: "mod"; name: string; files: Files }
  | { kind: "saves"; files: Files };

/** As a name in the file system, which a link's `?level=` or `?mod=` can give too. */
function tidied(name: string): string {
  const plain = name.normalize().replace(/[/\\:\p{Cc}]/gu, "_");
  return plain.replace(/^[-._\s]+/, "").slice(0, 100) || "unnamed";
}

function isSaved(path: string): boolean {
  return /^((settings\.toml|progress\.json)[^/]*|(runs|mods)\/[^/]+\/.+)$/.test(path);
}

function renamed(files: Files, rename: (path: string) => string): Files {
  return new Map([...files].map(([path, file]) => [rename(path), file]));
}

/** Looks through any top folders that a zip was made with. `modFolders` are those that the game reads. */
function identifyFolder(name: string, files: Files, modFolders: string[]): Thing {
  const paths = [...files.keys()];
  if (paths.some((path) => foldersOf(path).some((folder) => files.has(folder)))) {
    throw new Refusal("It has a file and a folder of the same name.");
  }
  const isMods = (path: string) =>
    modFolders.includes(/^([^/]+)\/[^/]+\.(toml|png|jpe?g|map|glb|gltf|wav|ogg)$/i.exec(path)?.[1] ?? "");
  const isLooseMap = (path: string) => /^[^/]+\.map$/i.test(path);
  if (paths.some(isMods)) {
    return { kind: "mod", name: tidied(name), files };
  }
  if (paths.some(isSaved)) {
    return { kind: "saves", files: new Map([...files].filter(([path]) => isSaved(path))) };
  }
  if (paths.some(isLooseMap)) {
    // The game lists only the maps in levels/.
    const moved = renamed(files, (path) => (isLooseMap(path) ? `levels/${path}` : path));
    if (!moved.has("levels")) {
      return { kind: "mod", name: tidied(name), files: moved };
    }
  }
  // A note may lie beside the top folder.
  const nested = new Map([...files].filter(([path]) => path.includes("/")));
  const [top, ...others] = new Set([...nested.keys()].map((path) => path.slice(0, path.indexOf("/"))));
  if (top === undefined || others.length > 0) {
    throw new Refusal("It holds neither a mod nor exported saves.");
  }
  const inside = renamed(nested, (path) => path.slice(top.length + 1));
  return identifyFolder(top, inside, modFolders);
}

export async function identify(offer: Offer, modFolders: string[]): Promise<Thing> {
  const [, stem = "", extension = ""] = /^(.*)\.(krun|map|zip|kmod)$/is.exec(offer.name) ?? [];
  if (!offer.isFolder && !extension) {
    throw new Refusal("Kheper opens a run (.krun), a map (.map), a mod (a folder, .zip or .kmod), or exported saves.");
  }
  const contents = await offer.read();
  if (contents instanceof Map) {
    return identifyFolder(offer.name, contents, modFolders);
  }
  switch (extension.toLowerCase()) {
    case "krun":
      return { kind: "run", name: tidied(stem), file: contents };
    case "map":
      return { kind: "map", name: tidied(stem), file: contents };
    default:
      return identifyFolder(stem, unzip(contents.bytes), modFolders);
  }
}
