// Keeps /player in IndexedDB.
//
// A write adds a new version of the file, and deletes only the versions that this tab has seen. It reads nothing first,
// so it is on its way before a reload can stop it, and it cannot destroy what another tab wrote. A file that has come
// to have several versions is merged when it is next read.
import type { FileData } from "../files/file_system.ts";
import type { Folder } from "../files/folder.ts";
import { Watcher } from "../files/watcher.ts";
import { commit, type Database, isQuotaError } from "./database.ts";
import { Ledger } from "./ledger.ts";
import { mergeFile } from "./merge.ts";

export type Health = "sound" | "full" | "unavailable";

export interface StoreListener {
  /** Called when the store is full, before the write is tried again. */
  makeRoom(): Promise<void>;
  onHealth(health: Health): void;
  onStored(paths: Set<string>): void;
}

interface Version {
  path: string;
  id: string;
  file: FileData;
}

const betweenRetries = 3000;

export class PlayerStore {
  private readonly watcher: Watcher;
  private readonly ledger = new Ledger();
  private readonly writing = new Set<Promise<boolean>>();
  /** Each is tried again by itself, so that a large mod does not keep a small run out. */
  private readonly failed = new Set<Set<string>>();

  constructor(
    private readonly database: Database,
    private readonly folder: Folder,
    private readonly listener: StoreListener,
  ) {
    this.watcher = new Watcher(folder, (paths) => this.store(paths));
    setInterval(() => this.writing.size === 0 && this.retry(), betweenRetries);
  }

  /** Reads what this tab has not seen: at first everything, and later what other tabs have written. */
  async load(): Promise<boolean> {
    const before = this.ledger.snapshot();
    try {
      const { ids, unseen } = await this.readUnseen();
      // Another tab has replaced the very version that this one has, so there is nothing to merge.
      const isSuperseded = (path: string) => {
        const id = before.get(path);
        return id !== undefined && id === this.ledger.currentOf(path) && !ids.has(id);
      };
      this.absorb(unseen, isSuperseded);
      return true;
    } catch (error) {
      console.warn(error);
      return false;
    }
  }

  /** Waits for the writes under way, and says whether everything is stored. */
  async settle(): Promise<boolean> {
    await Promise.resolve(); // For the watcher's report.
    while (this.writing.size > 0) {
      await Promise.all(this.writing);
    }
    return this.failed.size === 0;
  }

  private readUnseen(): Promise<{ ids: Set<string>; unseen: Version[] }> {
    return this.database.use(async (connection) => {
      const { store, done } = connection.transaction("player");
      done.catch(() => {}); // The request that failed reports it.
      const keys = await store.getAllKeys();
      const read = async ([path, id]: [string, string]) => ({
        path,
        id,
        file: (await store.get([path, id])) as FileData,
      });
      const unseen = await Promise.all(keys.filter(([, id]) => !this.ledger.hasSeen(id)).map(read));
      return { ids: new Set(keys.map(([, id]) => id)), unseen };
    });
  }

  private absorb(versions: Version[], isSuperseded: (path: string) => boolean): void {
    const rivals: Version[] = [];
    for (const version of versions.sort((a, b) => a.file.modified - b.file.modified)) {
      const { path, id, file } = version;
      if (this.ledger.hasSeen(id) || !this.folder.canWrite(path)) {
        continue;
      }
      const isRival = this.folder.has(path) && !isSuperseded(path);
      this.ledger.add(path, id);
      if (isRival) {
        rivals.push(version);
      } else {
        this.watcher.quietly(() => this.folder.write(path, file));
        this.ledger.confirm(path, id);
      }
    }
    // Last, so that a merge takes no name that a stored file has.
    for (const { path, file } of rivals) {
      mergeFile(this.folder, path, file);
      this.watcher.note(path);
    }
  }

  private async retry(): Promise<void> {
    for (const paths of [...this.failed]) {
      if (!(await this.store(paths))) {
        return;
      }
    }
  }

  private store(paths: Set<string>): Promise<boolean> {
    const writing = this.tryToStore(paths).finally(() => this.writing.delete(writing));
    this.writing.add(writing);
    return writing;
  }

  private async tryToStore(paths: Set<string>): Promise<boolean> {
    try {
      await this.write(paths).catch(async (error) => {
        if (isQuotaError(error)) {
          await this.listener.makeRoom();
        }
        await this.write(paths);
      });
    } catch (error) {
      // To the back of the queue.
      this.failed.delete(paths);
      this.failed.add(paths);
      this.listener.onHealth(isQuotaError(error) ? "full" : "unavailable");
      return false;
    }
    this.failed.delete(paths);
    this.listener.onStored(paths);
    if (this.failed.size === 0) {
      this.listener.onHealth("sound");
    }
    return true;
  }

  private async write(paths: Set<string>): Promise<void> {
    const changes = [...paths].map((path) => ({ path, old: this.ledger.versionsOf(path), id: this.ledger.add(path) }));
    try {
      await this.database.use((connection) => {
        const transaction = connection.transaction("player", "readwrite", { durability: "strict" });
        return commit(transaction, (send) => {
          for (const { path, old, id } of changes) {
            for (const oldId of old) {
              send(transaction.store.delete([path, oldId]));
            }
            const file = this.folder.read(path);
            if (file) {
              send(transaction.store.put(file, [path, id]));
            }
          }
        });
      });
    } catch (error) {
      for (const { path, id } of changes) {
        this.ledger.forget(path, [id]);
      }
      throw error;
    }
    for (const { path, old, id } of changes) {
      this.ledger.forget(path, old);
      this.ledger.confirm(path, id);
    }
  }
}
