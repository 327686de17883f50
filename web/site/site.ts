import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Bundle, type Manifest, titleLevel } from "../page/manifest.ts";
import { type Contents, pack, readTree, splitGame } from "./bundles.ts";
import { fill, template } from "./html.ts";
import { licences } from "./licences.ts";

const mostCode = 5e6;
const mostBeforeTitle = 12e6;

export interface Site {
  files: Contents;
  summary: string;
}

function hashOf(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 12);
}

function withinBudget(what: string, size: number, most: number): string {
  const amount = `${what} is ${(size / 1e6).toFixed(2)} MB`;
  if (size > most) {
    throw new Error(`${amount}, and may be at most ${most / 1e6} MB`);
  }
  return amount;
}

/** Throws if a file is missing, or the first download is too large. */
export function makeSite(codeFolder: string, gameFolder: string): Site {
  const files: Contents = new Map();
  const add = (name: string, extension: string, bytes: Uint8Array): Bundle => {
    const url = `files/${name.replace(/\W/g, "_")}-${hashOf(bytes)}.${extension}`;
    files.set(url, bytes);
    return { url, size: bytes.length };
  };
  // Not .gz, which some hosts would serve with a Content-Encoding.
  const addBundle = (name: string, contents: Contents) => add(name, "bin", pack(contents));

  const code = addBundle(
    "code",
    new Map([...readTree(codeFolder, "kheper.js"), ...readTree(codeFolder, "kheper.wasm")]),
  );
  const game = splitGame(gameFolder);
  const boot = addBundle("boot", game.boot);
  const levels = Object.fromEntries([...game.levels].map(([name, level]) => [name, addBundle(`level_${name}`, level)]));
  const icon = add("icon", "png", readFileSync(join(gameFolder, "data/icon.png")));
  const font = add("text", "ttf", readFileSync(join(gameFolder, "fonts/text.ttf")));
  const backdrop = levels[titleLevel];
  if (!backdrop) {
    throw new Error(`the game has no level ${titleLevel} for the title's backdrop`);
  }

  const html = template();
  const manifest: Manifest = { build: hashOf(html + [...files.keys()].join()), code, boot, levels };
  const json = JSON.stringify(manifest).replaceAll("<", "\\u003c");
  const index = Buffer.from(fill(html, { build: manifest.build, font: font.url, icon: icon.url, manifest: json }));
  files.set("licences.txt", Buffer.from(licences(codeFolder, gameFolder)));
  files.set("index.html", index);

  const first = [code, boot, backdrop, icon, font].reduce((total, { size }) => total + size, index.length);
  const sizes = [
    withinBudget("the code", code.size, mostCode),
    withinBudget("the first download", first, mostBeforeTitle),
  ];
  return { files, summary: sizes.join(", and ") };
}
