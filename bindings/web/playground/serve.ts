// Serves a folder to this machine alone. Usage: node serve.js FOLDER [PORT]
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const USUAL_PORT = 8000;
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};
const [folder, port] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  try {
    // Parsing takes out any "..".
    const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path));
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
server.on("listening", () => {
  console.log(`The playground is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
server.once("error", (error) => {
  if (port === undefined) return server.listen(0, "127.0.0.1");
  console.error(error.message);
  process.exit(1);
});
server.listen(Number(port ?? USUAL_PORT), "127.0.0.1");
