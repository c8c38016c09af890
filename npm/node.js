// The entry for Node, whose `fetch` reads no files.

import { readFile } from "node:fs/promises";
import start from "./quadrille.js";

export * from "./quadrille.js";

/** @param {Parameters<typeof start>[0]} [source] */
export default function init(source) {
  return start(source ?? { module_or_path: readFile(new URL("quadrille_bg.wasm", import.meta.url)) });
}
