import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { FileData } from "../files/file_system.ts";

interface Schema extends DBSchema {
  /** A path has several versions if several tabs have written it. */
  player: { key: [path: string, version: string]; value: FileData };
  cache: { key: [build: string, path: string]; value: FileData };
}

export type Connection = IDBPDatabase<Schema>;

const patience = 10_000;

/** The browser's IndexedDB, opened again whenever the browser closes it. */
export class Database {
  private connection: Connection | undefined;
  private opening: Promise<Connection> | undefined;

  /** Once open, `work` starts at once, so that a write is under way before the page can be left. */
  async use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = this.connection ?? (await this.open());
    try {
      return await work(connection);
    } catch (error) {
      if (!isQuotaError(error) && this.connection === connection) {
        this.close();
      }
      throw error;
    }
  }

  private close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private open(): Promise<Connection> {
    this.opening ??= new Promise<Connection>((resolve, reject) => {
      // Safari has been known never to answer.
      setTimeout(() => reject(new Error("IndexedDB did not open")), patience);
      openDB<Schema>("kheper", 1, {
        upgrade(connection) {
          connection.createObjectStore("player");
          connection.createObjectStore("cache");
        },
        blocking: () => this.close(),
        terminated: () => this.close(),
      }).then(resolve, reject);
    })
      .then((connection) => {
        this.connection = connection;
        return connection;
      })
      .finally(() => {
        this.opening = undefined;
      });
    return this.opening;
  }
}

export function isQuotaError(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** Sends the requests as one whole, with no further turn of the page's event loop. */
export async function commit(
  transaction: { commit(): void; abort(): void; done: Promise<void>; error: DOMException | null },
  request: (send: (pending: Promise<unknown>) => void) => void,
): Promise<void> {
  let failure: unknown;
  try {
    // A request that fails aborts the transaction, which reports it.
    request((pending) => pending.catch(() => {}));
    transaction.commit();
  } catch (error) {
    failure = error;
    transaction.abort();
  }
  await transaction.done.catch((error) => Promise.reject(failure ?? transaction.error ?? error));
}
