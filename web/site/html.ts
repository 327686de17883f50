// Makes index.html. Its script and style are inside it, so that it can always explain why another file is missing.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const page = fileURLToPath(new URL("../page/", import.meta.url));

function bundled(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [page + entry],
    bundle: true,
    minify: true,
    write: false,
    external: ["%font%"],
    // Older than any browser that can run the game, so that those which cannot are told so.
    target: ["es2020", "chrome90", "firefox90", "safari15"],
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** With `%name%` where `fill` puts each value. */
export function template(): string {
  return readFileSync(`${page}index.html`, "utf8")
    .replace("<!-- style -->", () => `<style>${bundled("style/page.css")}</style>`)
    .replace("<!-- script -->", () => `<script>${bundled("main.ts")}</script>`)
    .replace('"%manifest%"', "%manifest%");
}

export function fill(html: string, values: Record<"build" | "font" | "icon" | "manifest", string>): string {
  return html.replace(/%(build|font|icon|manifest)%/g, (_, name: keyof typeof values) => values[name]);
}
