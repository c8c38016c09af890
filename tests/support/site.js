// Serves the built site and opens it in Chromium.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { clickWidget, findWidget, waitForApp } from "./page.js";
import { SITE } from "./paths.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const BASE_PATH = "/school/games/";
const CONTENT_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/**
 * Starts a static host that serves `directory` under a sub-path, with no special headers. Assigning `host.directory`
 * simulates a deployment. `host.servedFiles` logs every file sent, including those that workers request.
 */
export async function serveSite(directory = SITE) {
  const host = { directory, servedFiles: [], close: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(BASE_PATH, "") || "index.html";
    const contents = path.startsWith("/") ? null : await readFile(join(host.directory, path)).catch(() => null);
    if (contents) host.servedFiles.push(join(host.directory, path));
    response.writeHead(contents ? 200 : 404, { "content-type": CONTENT_TYPES[extname(path)] ?? "text/plain" }).end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${BASE_PATH}` });
}

/** Runs `action`, and returns the files that `host` served meanwhile and their total gzipped size in bytes. */
export async function measureTransferSize(host, action) {
  const startIndex = host.servedFiles.length;
  await action();
  const files = [...new Set(host.servedFiles.slice(startIndex))];
  return { files, byteCount: files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) };
}

/** Returns the path of the first of `names` that is on `PATH`. */
export const findExecutable = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((directory) => join(directory, name))).find(existsSync);

export const launchBrowser = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? findExecutable("chromium", "google-chrome"), args: ["--disable-gpu", "--disable-quic"] });

/** Starts a host and a browser. `errors` collects the uncaught exceptions of every page. */
export async function startSite() {
  const [host, browser] = await Promise.all([serveSite(), launchBrowser()]);
  const errors = [];

  /** Creates a browser profile with empty storage. */
  async function createContext(options) {
    const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...DESKTOP, ...options });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => errors.push(error.error()));
    return context;
  }

  /** Opens `route` in a new tab of `context`. */
  async function openTab(context, route) {
    const page = await context.newPage();
    await page.goto(`${host.url}#${route}`);
    await waitForApp(page);
    return page;
  }

  /** Opens `route` in a new profile, after `initScript` if given, and dismisses the tutorial unless `keepTutorial` is set. */
  async function openPage(route, { keepTutorial = false, initScript, ...options } = {}) {
    const context = await createContext(options);
    if (initScript) await context.addInitScript(initScript);
    const page = await openTab(context, route);
    if (!keepTutorial && (await findWidget(page, "got-it").isVisible())) await clickWidget(page, "got-it");
    return page;
  }

  return { host, browser, errors, createContext, openPage, openTab, close: () => browser.close().then(host.close) };
}
