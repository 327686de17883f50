// Keeps /player in IndexedDB.
//
// A write adds a new version of the file, and deletes only the versions that this tab has seen. It reads nothing first,
// so it is on its way before a reload can stop it, and it cannot destroy what another tab wrote. A file that has come
// to have several versions is merged when it is next read.
import type { FileData, Files } from "../files/file_system.ts";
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

/** A folder whose changes are not to be stored yet, and what it held before them. */
interface Trial {
  folder: string;
  before: Files;
}

const betweenRetries = 3000;

export class PlayerStore {
  private readonly watcher: Watcher;
  private readonly ledger = new Ledger();
  private readonly writing = new Set<Promise<boolean>>();
  /** Each is tried again by itself, so that a large mod does not keep a small run out. */
  private readonly failed = new Set<Set<string>>();
  private trial: Trial | undefined;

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

  /**
   * Makes a change within `folder`, in memory alone, so that a reload undoes it. It is stored if `judge` finds no
   * problem, and is undone otherwise. One at a time. Returns the problem.
   */
  async tryOut(folder: string, change: () => void, judge: () => Promise<string | null>): Promise<string | null> {
    const before = this.folder.readAll(folder);
    let problem: string | null = "";
    this.trial = { folder, before };
    try {
      const paths = this.watcher.quietly(change);
      problem = await judge();
      for (const path of problem === null ? paths : []) {
        this.watcher.note(path);
      }
      return problem;
    } finally {
      this.trial = undefined;
      if (problem !== null) {
        this.watcher.quietly(() => {
          this.folder.remove(folder);
          this.folder.writeAll(before);
        });
      }
    }
  }

  /** Every file, as it is to be stored. */
  readAll(): Files {
    const files = [...this.folder.readAll()].filter(([path]) => !this.isOnTrial(path));
    return new Map([...files, ...(this.trial?.before ?? [])]);
  }

  private isOnTrial(path: string): boolean {
    return this.trial !== undefined && path.startsWith(`${this.trial.folder}/`);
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
      if (this.ledger.hasSeen(id) || this.isOnTrial(path) || !this.folder.canWrite(path)) {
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
            const file = this.isOnTrial(path) ? this.trial?.before.get(path) : this.folder.read(path);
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
