// Runs the manual's examples: each page's shell and JavaScript blocks in order, in an empty directory.
// Its Rust blocks are doctests of the catalogue.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { PROGRAM, ROOT, createTempDirectory } from "../support/paths.js";

const pages = ["README.md", "ARCHITECTURE.md", "npm/README.md", ...readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
const doctests = readFileSync(join(ROOT, "crates/catalogue/src/lib.rs"), "utf8");

for (const page of pages) {
  test(`the examples and links of ${page} work`, () => {
    const text = readFileSync(join(ROOT, page), "utf8");
    const directory = createTempDirectory();
    mkdirSync(join(directory, "node_modules"));
    symlinkSync(join(ROOT, "target/npm"), join(directory, "node_modules/quadrille"));
    symlinkSync(join(ROOT, "examples"), join(directory, "examples"));
    const options = { cwd: directory, env: { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH }, stdio: "pipe" };
    for (const [, language, code] of text.matchAll(/^```(\w+)\n(.*?)^```$/gms)) {
      if (language === "rust") assert.ok(doctests.includes(`/${page}"`), "the catalogue does not test this page");
      if (language === "sh") execFileSync("bash", ["-euo", "pipefail", "-c", code], options);
      if (language === "js") {
        writeFileSync(join(directory, "example.mjs"), code);
        execFileSync("node", ["example.mjs"], options);
      }
    }
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((link) => link[1]);
    assert.deepEqual(links.filter((link) => !existsSync(join(ROOT, dirname(page), link))), []);
  });
}
