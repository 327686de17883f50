// The page's address, as a command line. Anyone can write a link, so a value is only ever a name.
import type { Folder } from "./files/folder.ts";
import { Refusal } from "./refusal.ts";

const query = new URLSearchParams(location.search);

export const levelAsked = query.get("level") || undefined;

function isPlainName(name: string): boolean {
  return /^[^-./\\\p{Cc}][^/\\\p{Cc}]{0,99}$/u.test(name);
}

function quoted(name: string): string {
  return `“${name.length > 40 ? `${name.slice(0, 40)}…` : name}”`;
}

export function commandLine(player: Folder): string[] {
  if (levelAsked !== undefined && !isPlainName(levelAsked)) {
    throw new Refusal(`There is no level named ${quoted(levelAsked)}.`);
  }
  const mods = query.getAll("mod").flatMap((mod) => {
    if (!isPlainName(mod) || !player.isFolder(`mods/${mod}`)) {
      throw new Refusal(`You have no mod named ${quoted(mod)}. Drop it on the game to install it.`);
    }
    return ["--mod", player.absolute(`mods/${mod}`)];
  });
  return levelAsked === undefined ? mods : ["play", levelAsked, ...mods];
}
