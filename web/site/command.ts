import { resolve } from "node:path";

/** npm runs a script in web/, but a path is relative to where npm was run. */
export function givenPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}

export async function runCommand(name: string, main: () => unknown): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
