// Locates and runs the built products, and locates the external test data.

import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const SITE = join(ROOT, "target/site");
export const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/quadrille");
export const CASES = process.env.QUADRILLE_CASES;
/** The `skip` option of a test that needs the external data. */
export const NO_CASES = !CASES && "QUADRILLE_CASES is not set";

/** Runs the command in English, and returns its standard output. */
export function runQuadrille(args, input = "") {
  return execFileSync(PROGRAM, ["--language", "en", ...args], { input, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

const tempRoot = mkdtempDisposableSync(join(tmpdir(), "quadrille-"));
process.on("exit", () => tempRoot.remove());

/** Creates an empty directory, which is deleted at exit. */
export const createTempDirectory = () => mkdtempSync(join(tempRoot.path, "test-"));

/** Imports and initializes the npm package. */
export async function loadLibrary() {
  const module = await import(join(ROOT, "target/npm/node.js"));
  await module.default();
  return module;
}
