import type { Folder } from "../files/folder.ts";
import { Watcher } from "../files/watcher.ts";
import { commit, type Database } from "./database.ts";

/** Keeps /cache for one build of the site. All of it can be made again, so no failure is reported. */
export class CacheStore {
  private readonly watcher: Watcher;
  private isGivenUp = false;

  constructor(
    private readonly database: Database,
    private readonly folder: Folder,
    private readonly build: string,
  ) {
    this.watcher = new Watcher(folder, (paths) => this.write(paths).catch(() => {}));
  }

  async load(): Promise<void> {
    // An array sorts after every string.
    const [first, last] = [[this.build], [this.build, []]];
    await this.database
      .use(async (connection) => {
        const { store, done } = connection.transaction("cache", "readwrite");
        const [keys, files] = await Promise.all([
          store.getAllKeys(IDBKeyRange.bound(first, last)),
          store.getAll(IDBKeyRange.bound(first, last)),
          store.delete(IDBKeyRange.upperBound(first)),
          store.delete(IDBKeyRange.lowerBound(last)),
          done,
        ]);
        this.watcher.quietly(() => this.folder.writeAll(new Map(files.map((file, at) => [keys[at]?.[1] ?? "", file]))));
      })
      .catch(() => {});
  }

  /** Frees its room in the store, and keeps nothing more on this visit. */
  async giveUp(): Promise<void> {
    this.isGivenUp = true;
    await this.database.use((connection) => connection.clear("cache")).catch(() => {});
  }

  private async write(paths: Set<string>): Promise<void> {
    if (this.isGivenUp) {
      return;
    }
    await this.database.use((connection) => {
      const transaction = connection.transaction("cache", "readwrite", { durability: "relaxed" });
      return commit(transaction, (send) => {
        for (const path of paths) {
          const file = this.folder.read(path);
          send(file ? transaction.store.put(file, [this.build, path]) : transaction.store.delete([this.build, path]));
        }
      });
    });
  }
}
