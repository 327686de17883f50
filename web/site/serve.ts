// npm run serve -- DIR [--port N]
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import { givenPath, runCommand } from "./command.ts";
import { listen, serveFolder } from "./server.ts";

await runCommand("serve", async () => {
  // A fixed port by default, since a browser keeps each port's saves apart.
  const { values, positionals } = parseArgs({ options: { port: { type: "string" } }, allowPositionals: true });
  const [folder, port] = [positionals[0], Number(values.port ?? 8642)];
  if (!folder) {
    throw new Error("usage: npm run serve -- DIR [--port N]");
  }
  const server = await listen(serveFolder(givenPath(folder)), port).catch((error) => {
    throw error.code === "EADDRINUSE" ? new Error(`port ${port} is in use: choose another with --port`) : error;
  });
  console.log(`Kheper is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ until you press Ctrl+C.`);
});
