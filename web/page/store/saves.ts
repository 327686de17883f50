import type { FileSystem, Files } from "../files/file_system.ts";
import { Folder } from "../files/folder.ts";
import { zip } from "../files/zip.ts";
import { Refusal } from "../refusal.ts";
import { messages } from "../ui/messages.ts";
import { hideNotice, showNotice } from "../ui/notice.ts";
import { CacheStore } from "./cache_store.ts";
import { Database } from "./database.ts";
import { mergeFile } from "./merge.ts";
import { askToPersist } from "./persistence.ts";
import { type Health, PlayerStore } from "./player_store.ts";

/** All that the player keeps: storing it, saying when that fails, and taking it out and in as a zip. */
export class Saves {
  readonly player: Folder;
  private readonly cache: Folder;
  private readonly playerStore: PlayerStore;
  private readonly cacheStore: CacheStore;
  private health: Health = "sound";

  constructor(fs: FileSystem, build: string) {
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
    addEventListener("focus", () => this.playerStore.load());
  }

  /** Waits for the writes under way, and says whether everything is stored. */
  settle(): Promise<boolean> {
    return this.playerStore.settle();
  }

  /** From memory, so that it works when the store does not. */
  async export(): Promise<void> {
    await this.playerStore.load();
    const files = this.player.readAll();
    if (files.size === 0) {
      showNotice(messages.nothingToExport);
      return;
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([zip(files)], { type: "application/zip" }));
    link.download = `kheper-${new Date().toLocaleDateString("sv")}.zip`; // Swedish dates are ISO 8601.
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** Returns how many files were new or better. */
  async import(files: Files): Promise<number> {
    await this.playerStore.load();
    if (![...files.keys()].every((path) => this.player.canWrite(path))) {
      throw new Refusal("It has a file with the name of one of your folders, or the other way round.");
    }
    // New names first, so that a merge takes none of them.
    const ordered = [...files].sort(([a], [b]) => Number(this.player.has(a)) - Number(this.player.has(b)));
    const changed = ordered.filter(([path, file]) => mergeFile(this.player, path, file)).length;
    for (const name of this.cache.namesIn("")) {
      this.cache.remove(name);
    }
    await this.cacheStore.giveUp();
    return changed;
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
