import type { FileSystem, Files } from "../files/file_system.ts";
import { Folder } from "../files/folder.ts";
import { Refusal } from "../refusal.ts";
import { messages } from "../ui/messages.ts";
import { hideNotice, showNotice } from "../ui/notice.ts";
import { CacheStore } from "./cache_store.ts";
import { Database } from "./database.ts";
import { downloadZip } from "./export.ts";
import { type Imported, mergeAll } from "./merge.ts";
import { askToPersist } from "./persistence.ts";
import { type Health, PlayerStore } from "./player_store.ts";

/** All that the player keeps: storing it, saying when that fails, and taking it out and in as a zip. */
export class Saves {
  readonly player: Folder;
  private readonly cache: Folder;
  private readonly playerStore: PlayerStore;
  private readonly cacheStore: CacheStore;
  private health: Health = "sound";

  /** `onChange` is called when the page may have added files. */
  constructor(
    fs: FileSystem,
    build: string,
    private readonly onChange: () => void,
  ) {
    const database = new Database();
    this.player = new Folder(fs, "/player");
    this.cache = new Folder(fs, "/cache");
    this.cacheStore = new CacheStore(database, this.cache, build);
    this.playerStore = new PlayerStore(database, this.player, {
      makeRoom: () => this.cacheStore.giveUp(),
      onHealth: (health) => this.report(health),
      onStored: askToPersist,
    });
  }

  async load(): Promise<void> {
    const [isLoaded] = await Promise.all([this.playerStore.load(), this.cacheStore.load()]);
    this.report(isLoaded ? "sound" : "unavailable");
    addEventListener("focus", () => this.playerStore.load().then(this.onChange));
  }

  /** Waits for the writes under way, and says whether everything is stored. */
  settle(): Promise<boolean> {
    return this.playerStore.settle();
  }

  /** From memory, so that it works when the store does not. */
  async export(): Promise<void> {
    await this.playerStore.load();
    const files = this.playerStore.readAll();
    if (files.size === 0) {
      showNotice(messages.nothingToExport);
      return;
    }
    downloadZip(files);
  }

  /** Keeps a change within `folder` only if `judge` finds no problem. Returns the problem. */
  tryOut(folder: string, change: () => void, judge: () => Promise<string | null>): Promise<string | null> {
    return this.playerStore.tryOut(folder, change, judge).finally(this.onChange);
  }

  async remove(path: string): Promise<void> {
    // Or a version that another tab has stored would live on.
    await this.playerStore.load();
    this.player.remove(path);
  }

  async import(files: Files): Promise<Imported> {
    await this.playerStore.load();
    if (![...files.keys()].every((path) => this.player.canWrite(path))) {
      throw new Refusal("It has a file with the name of one of your folders, or the other way round.");
    }
    const imported = mergeAll(this.player, files);
    this.onChange();
    for (const name of this.cache.namesIn("")) {
      this.cache.remove(name);
    }
    await this.cacheStore.giveUp();
    return imported;
  }

  private report(health: Health): void {
    if (health === this.health) {
      return;
    }
    this.health = health;
    hideNotice(messages.storeFull);
    hideNotice(messages.noStore);
    if (health === "sound") {
      showNotice(messages.storedAgain);
    } else {
      showNotice(health === "full" ? messages.storeFull : messages.noStore, { Export: () => this.export() });
    }
  }
}
