// Regenerates the manual's images and the page's icons. `cargo xtask pictures` builds the prerequisites.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { clickWidget } from "../tests/support/page.js";
import { ROOT, createTempDirectory, runQuadrille } from "../tests/support/paths.js";
import { startSite } from "../tests/support/site.js";

const site = await startSite();
const directory = createTempDirectory();

/** @param {string} name */
const getImagePath = (name) => join(ROOT, `docs/pictures/${name}.png`);

/**
 * Writes `files` side by side, scaled to `height`, to the PNG `path`.
 * @param {string[]} files
 * @param {string} path
 * @param {{ height: number, gap?: number }} layout
 */
async function combineImages(files, path, { height, gap = 16 }) {
  const toDataUrl = (/** @type {string} */ file) => `data:image/${file.endsWith(".svg") ? "svg+xml" : "png"};base64,${readFileSync(file, "base64")}`;
  const images = files.map((file) => `<img height="${height}" src="${toDataUrl(file)}">`);
  const page = await site.browser.newPage({ viewport: { width: 2400, height: 800 } });
  await page.setContent(`<div style="display:inline-flex;gap:${gap}px;padding:${gap}px;background:#f8f3e7">${images.join("")}</div>`);
  await page.locator("div").screenshot({ path });
}

for (const [name, route, height, steps] of [
  ["home", "", 760, ""],
  ["journey", "journey", 680, ""],
  ["maze", "maze?size=10x8&theme=garden&keys=1&collectables=4&seed=5", 680, "got-it press:hint"],
  ["slide", "slide?size=4x4&distance=7&seed=3", 680, "got-it press:hint 1500"],
  ["blocks", "blocks?mode=marathon&seed=4", 680, "got-it settings press:watch 9000"],
  ["duel", "duel?blue=medium&red=hard&seed=2", 680, "9000"],
]) {
  const page = await site.openPage(route, { viewport: { width: 1100, height }, keepTutorial: true });
  for (const step of `${steps} 500`.trim().split(" ")) await (Number(step) ? page.waitForTimeout(Number(step)) : clickWidget(page, step));
  await page.screenshot({ path: getImagePath(name) });
  await page.close();
}

const shapes = ["--size 12x12", "--shape hex --mask heart --size 17x19", "--shape triangle --size 21x12", "--shape circle --size 16", "--mask cat --size 26", "--text AL --size 16"];
const files = shapes.map((flags, index) => {
  const file = join(directory, `${index}.svg`);
  runQuadrille(["maze", ...flags.split(" "), "--style", index ? "lines" : "tiles", "--seed", "7", "-o", file]);
  return file;
});
await combineImages(files, getImagePath("shapes"), { height: 220 });

runQuadrille(["maze", "book", "--count", "12", "--shape", "mixed", "--paper", "a4", "--site", "https://example.org/", "--seed", "7", "-o", join(directory, "book.pdf")]);
execFileSync("pdftoppm", ["-png", "-r", "80", "book.pdf", "page"], { cwd: directory });
const pages = readdirSync(directory).filter((name) => name.startsWith("page"));
await combineImages([0, 2, 5, 6].map((index) => join(directory, pages[index])), getImagePath("booklet"), { height: 480 });

for (const side of [192, 512]) await combineImages([join(ROOT, "web/root/icon.svg")], join(ROOT, `web/root/icon-${side}.png`), { height: side, gap: 0 });
await site.close();
