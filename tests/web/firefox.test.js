// The main flows in Firefox. Puppeteer drives it over WebDriver BiDi, because Playwright needs a patched build.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { getRoute, pressKeys, setRoute, waitForRender } from "../support/page.js";
import { createTempDirectory, loadLibrary, runQuadrille } from "../support/paths.js";
import { createOrientedWebp, waitForColor } from "../support/photos.js";
import { DESKTOP, findExecutable, serveSite } from "../support/site.js";

const MAZE = "maze?size=6x6&algorithm=backtracker&seed=1";
const SLIDE = "slide?size=3x3&distance=6&seed=42";
const TIMEOUT_MS = 60_000;

const { Maze } = await loadLibrary();
const downloadDirectory = createTempDirectory();
const host = await serveSite();
const browser = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? findExecutable("firefox-esr", "firefox"),
  defaultViewport: DESKTOP.viewport,
  timeout: TIMEOUT_MS,
  extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloadDirectory, "intl.accept_languages": "en-GB" },
});
const contexts = [];
const errors = [];

afterEach(async () => {
  for (const context of contexts.splice(0)) await context.close();
  assert.deepEqual(errors.splice(0), []);
});
after(() => browser.close().then(host.close));

/** Opens `route` in a new tab of `context`, or of a new profile, and dismisses the tutorial. */
async function openTab(route, context) {
  if (!context) contexts.push(await browser.createBrowserContext());
  const page = await (context ?? contexts.at(-1)).newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`${host.url}#${route}`);
  await page.waitForSelector("#header h1");
  if (await page.$('[data-id="got-it"]')) await clickWidget(page, "got-it");
  return page;
}

/** Presses the widget `id` for 120 ms, preferring the one in the dialog, which is last in the document. */
async function clickWidget(page, id) {
  await page.waitForSelector(`[data-id="${id}"]`);
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)).then(() => {}));
  await (await page.$$(`[data-id="${id}"]`)).at(-1).click({ delay: 120 });
  await waitForRender(page);
}

const waitForText = (page, selector, pattern) =>
  page.waitForFunction((query, source) => new RegExp(source, "i").test(document.querySelector(query)?.innerText), {}, selector, pattern.source);

async function waitForDownload(name) {
  const path = join(downloadDirectory, name);
  // Firefox creates an empty placeholder first.
  for (const deadline = Date.now() + TIMEOUT_MS; !existsSync(path) || readFileSync(path).length === 0; await setTimeout(50)) {
    assert.ok(Date.now() < deadline, `${name} was not downloaded`);
  }
  return readFileSync(path);
}

test("a maze is solved across a reload, and another tab lists its record", async () => {
  const page = await openTab(MAZE);
  const cells = Maze.from(MAZE).solution();
  const keys = [];
  for (let index = 2; index < cells.length; index += 2) {
    const [dx, dy] = [cells[index] - cells[index - 2], cells[index + 1] - cells[index - 1]];
    keys.push(dx ? (dx > 0 ? "ArrowRight" : "ArrowLeft") : dy > 0 ? "ArrowDown" : "ArrowUp");
  }
  await pressKeys(page, keys.slice(0, 2).join(" "));
  await waitForText(page, "#stats", /0:(0[2-9]|[1-5]\d)/);
  await page.reload();
  await waitForText(page, "#stats", /Steps\s*2/);
  await pressKeys(page, keys.slice(2).join(" "));
  await waitForText(page, "#card h2", /You found the way/);

  const other = await openTab("maze", page.browserContext());
  await clickWidget(other, "settings");
  await clickWidget(other, "records");
  await waitForText(other, "#dialog", /6.{1,3}6[^]*1\. /);
});

test("the solver finishes a sliding puzzle whose WebP photo is upright", async () => {
  const page = await openTab(SLIDE);
  const path = join(createTempDirectory(), "photo.webp");
  writeFileSync(path, (await createOrientedWebp(page, 6)).buffer);
  await clickWidget(page, "settings");
  await (await page.$('[data-id="set:slide:photo"] input')).uploadFile(path);
  await waitForColor(page, 0, [0, 200, 200]);
  await clickWidget(page, "press:solve");
  await waitForText(page, "#card h2", /Solved/);
  await waitForText(page, "#stats", /Moves\s*6/);
});

test("hard drops end a game of falling blocks", async () => {
  const page = await openTab("blocks?mode=marathon&seed=42");
  await pressKeys(page, Array(20).fill("Space").join(" "));
  await waitForText(page, "#card h2", /The well is full/);
});

test("a bot answers a snake's move", async () => {
  const page = await openTab("duel?red=easy&size=9x9&walls=0&seed=1");
  await pressKeys(page, "ArrowUp");
  await waitForText(page, "#stats", /Turn\s*1/);
});

test("arrow keys move the hero, and do not change a focused select", async () => {
  const page = await openTab(MAZE);
  await clickWidget(page, "make:maze");
  for (const key of ["ArrowRight", "ArrowDown"]) {
    await page.focus('[data-id="set:maze:algorithm"] select');
    await pressKeys(page, key);
  }
  await waitForText(page, "#stats", /Steps\s*[1-9]/);
  assert.equal(await getRoute(page), MAZE);
});

test("a size typed without Enter is in the next export, and a booklet downloads", async () => {
  const page = await openTab(MAZE);
  await clickWidget(page, "settings");
  await page.click('#dialog [data-id="set:maze:size"] input', { count: 3 });
  await page.keyboard.type("8x8");
  await clickWidget(page, "export:txt");
  assert.equal(String(await waitForDownload("maze-17x17.txt")), runQuadrille(["maze", await getRoute(page)]));

  await setRoute(page, "book");
  await clickWidget(page, "download-pdf");
  assert.equal((await waitForDownload("mazes.pdf")).toString("latin1", 0, 5), "%PDF-");
});

test("after one visit a hint works while the host serves nothing", async (t) => {
  const first = await openTab("");
  await first.waitForFunction(() => navigator.serviceWorker.controller !== null);
  t.mock.property(host, "directory", createTempDirectory());
  const page = await openTab(SLIDE, first.browserContext());
  await clickWidget(page, "press:hint");
  await waitForText(page, "#status", /Best move/);
});
