// Sorts the game's files into bundles.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { headingOf } from "./heading.ts";

/** By relative path. */
export type Contents = Map<string, Uint8Array>;

/** Every file below `root/path`, in a fixed order. Links are followed. */
export function readTree(root: string, path: string): Contents {
  if (!statSync(join(root, path)).isDirectory()) {
    return new Map([[path, readFileSync(join(root, path))]]);
  }
  const names = readdirSync(join(root, path)).filter((name) => !name.startsWith(".") && !name.includes(".edited-"));
  return new Map(names.sort().flatMap((name) => [...readTree(root, `${path}/${name}`)]));
}

export function splitGame(game: string): { boot: Contents; levels: Map<string, Contents> } {
  const boot = new Map([...readTree(game, "data"), ...readTree(game, "fonts")]);
  const baked = readTree(game, "baked");
  const levels = new Map<string, Contents>();
  for (const [path, map] of boot) {
    const name = /^data\/levels\/([^/]+)\.map$/.exec(path)?.[1];
    if (name === undefined) {
      continue;
    }
    // A frieze has nothing to bake.
    const level = new Map([[path, map], ...[...baked].filter(([file]) => file.startsWith(`baked/${name}/`))]);
    const pacerPath = `data/runs/pacers/${name}.krun`;
    const pacer = boot.get(pacerPath);
    levels.set(name, pacer ? level.set(pacerPath, pacer) : level);
    boot.set(path, Buffer.from(headingOf(Buffer.from(map).toString())));
  }
  return { boot: new Map([...boot].filter(([path]) => !path.startsWith("data/runs/pacers/"))), levels };
}

/** A plain zip inside gzip, which compresses small files together and has a checksum that the browser checks. */
export function pack(contents: Contents): Uint8Array {
  // A fixed local time, so that the same files always get the same name.
  return gzipSync(zipSync(Object.fromEntries(contents), { level: 0, mtime: new Date(2000, 0, 1) }), { level: 9 });
}
