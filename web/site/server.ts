// The plainest of hosts: no compression, no special headers, and no type but that of HTML.
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener, type Server } from "node:http";
import { join } from "node:path";

/** Serves the folder at `base`, which begins and ends with a slash. */
export function serveFolder(folder: string, base = "/"): RequestListener {
  return async (request, response) => {
    try {
      // This resolves every `..`. The site's names need no decoding, which could make another.
      const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
      if (!pathname.startsWith(base)) {
        throw new Error("outside the site");
      }
      const path = pathname.slice(base.length) || "index.html";
      const bytes = await readFile(join(folder, path));
      const type = { html: "text/html", txt: "text/plain" }[path.split(".").at(-1) ?? ""];
      response.writeHead(200, { "Content-Type": type ?? "application/octet-stream", "Content-Length": bytes.length });
      response.end(bytes);
    } catch {
      response.writeHead(404).end("Not found\n");
    }
  };
}

/** On this computer only. Port 0 is any free one. */
export function listen(listener: RequestListener, port: number): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer(listener).on("error", reject);
    server.listen(port, "127.0.0.1", () => resolve(server));
  });
}
