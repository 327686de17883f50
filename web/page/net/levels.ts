import type { Folder } from "../files/folder.ts";
import type { Manifest } from "../manifest.ts";
import { Download, shareReceived } from "./download.ts";

type State = "coming" | "failed";

/** The shipped levels, each fetched when the game first asks for it. */
export class Levels {
  private readonly downloads: Map<string, Download>;
  private readonly states = new Map<string, State>();

  constructor(manifest: Manifest) {
    this.downloads = new Map(Object.entries(manifest.levels).map(([name, bundle]) => [name, new Download(bundle)]));
  }

  /** Nothing, unless it is a shipped level that is yet to be installed. */
  downloadOf(name: string): Download | undefined {
    return this.downloads.get(name);
  }

  async install(name: string, game: Folder): Promise<void> {
    const files = await this.downloadOf(name)?.files();
    game.writeAll(files ?? new Map());
    this.downloads.delete(name);
  }

  /** The game's `levelProgress`: below 1 while it comes, 1 once it is installed, and -1 once the player gives up. */
  progress(name: string, game: Folder, shouldRetry: (cause: string) => Promise<boolean>): number {
    const download = this.downloadOf(name);
    if (!download) {
      return 1;
    }
    if (this.states.get(name) === "failed") {
      this.states.delete(name);
      return -1;
    }
    if (!this.states.has(name)) {
      this.states.set(name, "coming");
      this.install(name, game).catch(async (error) => {
        if (await shouldRetry((error as Error).message)) {
          this.states.delete(name);
        } else {
          this.states.set(name, "failed");
        }
      });
    }
    return Math.min(shareReceived([download]), 0.99);
  }
}
