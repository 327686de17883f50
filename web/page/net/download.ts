import type { Files } from "../files/file_system.ts";
import { unzip } from "../files/zip.ts";
import type { Bundle } from "../manifest.ts";

const stallSeconds = 20;

/** One bundle's way from the host. Its errors' messages are for the player. */
export class Download {
  received = 0;
  private attempt: Promise<Files> | undefined;
  private hasFailed = false;

  constructor(readonly bundle: Bundle) {}

  /** Starts the download unless it has begun. After a failure, it starts again. */
  files(): Promise<Files> {
    this.attempt ??= this.fetch()
      .then(unpack)
      .catch((error) => {
        this.attempt = undefined;
        this.hasFailed = true;
        this.received = 0;
        throw error;
      });
    return this.attempt;
  }

  private async fetch(): Promise<Blob> {
    const stall = new AbortController();
    // Counted in ticks and not by the clock, so that a long frame is not taken for a stall.
    let quietSeconds = 0;
    const timer = setInterval(() => ++quietSeconds >= stallSeconds && stall.abort(), 1000);
    const explain = (cause: string) => () => {
      throw new Error(stall.signal.aborted ? `Nothing came for ${stallSeconds} seconds.` : cause);
    };
    try {
      // The browser's cache may hold the very copy that was damaged.
      const options = { signal: stall.signal, cache: this.hasFailed ? "reload" : "default" } as const;
      const response = await fetch(this.bundle.url, options).catch(explain("The site could not be reached."));
      if (!response.ok || !response.body) {
        throw new Error(`The site answered with error ${response.status}.`);
      }
      const reader = response.body.getReader();
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      while (this.received < this.bundle.size) {
        const { value } = await reader.read().catch(explain("The download was cut short."));
        if (!value) {
          throw new Error("The download was cut short.");
        }
        chunks.push(value);
        this.received += value.length;
        quietSeconds = 0;
      }
      return new Blob(chunks);
    } finally {
      clearInterval(timer);
    }
  }
}

/** gzip's checksum finds any damage. */
async function unpack(packed: Blob): Promise<Files> {
  try {
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    return unzip(new Uint8Array(await new Response(stream).arrayBuffer()));
  } catch {
    throw new Error("The download arrived damaged.");
  }
}

/** From 0 to 1. */
export function shareReceived(downloads: Download[]): number {
  const sum = (of: (download: Download) => number) => downloads.reduce((total, each) => total + of(each), 0);
  return Math.min(1, sum((each) => each.received) / sum((each) => each.bundle.size));
}
