import { join } from "node:path";
import { givenPath } from "../../site/command.ts";
import { listen, serveFolder } from "../../site/server.ts";

export const siteFolder = givenPath(
  process.env.KHEPER_SITE ?? join(new URL("../../../build", import.meta.url).pathname, "packages/web"),
);

const base = "/some/where/";

/** A plain host with the site on a sub-path. Its port is new, so the browser has nothing stored for it. */
export async function startHost() {
  const serve = serveFolder(siteFolder, base);
  const host = {
    /** The bundles asked for, by name: `code`, `boot` or `level_NAME`. */
    fetched: [],
    /** By a bundle's name or `index`: what answers in its place, given the response and the file's path. */
    faults: new Map(),
  };
  const server = await listen((request, response) => {
    const path = request.url.slice(base.length).split("?")[0];
    const bundle = /^files\/(\w+)-\w+\.bin$/.exec(path)?.[1];
    if (bundle) {
      host.fetched.push(bundle);
    }
    const fault = host.faults.get(path === "" ? "index" : bundle);
    return fault ? fault(response, join(siteFolder, path)) : serve(request, response);
  }, 0);
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return host;
}

export function notFound(response) {
  response.writeHead(404).end();
}

export function newerIndex(response) {
  response.writeHead(200, { "Content-Type": "text/html" }).end('<meta name="kheper-build" content="newer">');
}
