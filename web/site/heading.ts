/** What the level list reads of a map: the keys of `worldspawn`, and of the start, which names the player's body. */
export function headingOf(map: string): string {
  const entities: string[][] = [];
  let depth = 0;
  for (const line of map.split("\n").map((each) => each.trim())) {
    if (line === "{" && ++depth === 1) {
      entities.push([]);
    } else if (line === "}") {
      --depth;
    } else if (depth === 1 && line.startsWith('"')) {
      entities.at(-1)?.push(line);
    }
  }
  const named = (name: string) => entities.find((keys) => keys.includes(`"classname" "${name}"`));
  const [world, start] = [named("worldspawn"), named("info_player_start")];
  if (!world) {
    throw new Error("a shipped map has no worldspawn");
  }
  return (start ? [world, start] : [world]).map((keys) => `{\n${keys.join("\n")}\n}\n`).join("");
}
