import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readTree } from "./bundles.ts";

function textOf(path: string): string {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
}

/** The game's, the page's libraries', the fonts', and any in the code's `licences/`, as one text. */
export function licences(code: string, game: string): string {
  const libraries = Object.keys(JSON.parse(textOf("package.json")).dependencies);
  const files = [
    ...[...readTree(game, "fonts")].filter(([path]) => path.endsWith(".txt")),
    ...(existsSync(join(code, "licences")) ? readTree(code, "licences") : []),
  ];
  const texts = [
    ["Kheper", textOf("../LICENSE")],
    ...libraries.map((name) => [name, textOf(`node_modules/${name}/LICENSE`)]),
    ...files.map(([path, bytes]) => [basename(path), Buffer.from(bytes).toString()]),
  ];
  // The byte order mark tells a browser the encoding, which a plain host does not.
  return `\ufeff${texts.map(([name, text]) => `==== ${name} ====\n\n${text?.trim()}\n`).join("\n\n")}`;
}
