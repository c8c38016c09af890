// Creates the app and connects it to the browser. Game logic and UI text are in WebAssembly.

import { downloadFile, watchFileDrops } from "./device/files.js";
import { watchGamepads } from "./device/gamepad.js";
import { setRoute } from "./device/history.js";
import { decodeImage, rasterizeText } from "./device/images.js";
import { watchKeyboard } from "./device/keyboard.js";
import { registerServiceWorker } from "./device/offline.js";
import { watchBoard } from "./device/pointer.js";
import { playSound } from "./device/sound.js";
import { Storage } from "./device/storage.js";
import { getSystemJson, watchSystem } from "./device/system.js";
import { syncTranslations } from "./device/translations.js";
import { FrameLoop } from "./frame-loop.js";
import { Painter } from "./paint/painter.js";
import { board } from "./screen/regions.js";
import { ScreenRenderer } from "./screen/screen.js";
import init, { Page } from "./wasm/page.js";
import { WorkerPool } from "./workers.js";

const ART_RETRY_DELAY_MS = 5000;

const storage = new Storage();
const lazyKeyPrefixes = init().then(() => Page.lazyKeyPrefixes);
const [storedEntries] = await Promise.all([storage.open(lazyKeyPrefixes), lazyKeyPrefixes]);
let painter = new Painter(board);

/** @type {import("./wasm/page.js").Host} */
const host = {
  // DOM changes fire events, which must not re-enter the app while it is calling the host.
  renderScreen: (json) => loop.runAfterFrame(() => screen.render(JSON.parse(json))),
  renderStats: (json) => screen.renderStats(JSON.parse(json)),
  paintBoard: (frame) => painter.paintFrame(frame),
  announceText: (text) => screen.announceText(text),
  storeEntry: (key, value) => storage.writeEntry(key, value),
  loadEntries: (prefix) => storage.readEntries(prefix).then((entries) => loop.dispatch((page, time) => page.handleEntries(time, prefix, entries))),
  // An insecure origin has no storage manager.
  persistStorage: () => navigator.storage?.persist().catch(() => {}),
  loadArtPack,
  postRequest: (moduleName, request) => workers.postRequest(moduleName, request),
  playSound,
  downloadFile,
  setRoute,
  decodeImage: (name, bytes) => loadImage(name, decodeImage(new Blob([bytes]))),
  rasterizeText: (name, text) => loadImage(name, rasterizeText(text)),
  copyText(text) {
    // An insecure origin, such as a LAN address, has no clipboard API.
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => prompt("", text));
    else setTimeout(() => prompt("", text));
  },
  shareLink(text, url) {
    if (!navigator.share) return host.copyText(url);
    // An `AbortError` means that the player closed the share sheet.
    navigator.share({ text, url }).catch((error) => error.name === "AbortError" || host.copyText(url));
  },
};

// An exception that unwinds through WebAssembly would leave the `Page` borrowed permanently.
for (const [name, method] of Object.entries(host)) {
  /** @param {unknown[]} args */
  const guardedMethod = (...args) => {
    try {
      method(...args);
    } catch (error) {
      reportError(error);
    }
  };
  Object.assign(host, { [name]: guardedMethod });
}

const loop = new FrameLoop(new Page(host, getSystemJson(), Math.random(), storedEntries));
const screen = new ScreenRenderer(loop);
const workers = new WorkerPool(
  (reply) => loop.dispatch((page, time) => page.handleWorkerReply(time, reply)),
  (moduleName) => loop.dispatch((page, time) => page.handleWorkerFailure(time, moduleName)),
);

/**
 * Passes the image `name` to the app. An image without pixels reports a failure.
 * @param {string} name
 * @param {Promise<import("./device/images.js").Raster>} pendingRaster
 */
async function loadImage(name, pendingRaster) {
  const { width, height, pixels } = await pendingRaster.catch(() => ({ width: 0, height: 0, pixels: new Uint8Array() }));
  loop.dispatch((page, time) => page.handleImage(time, name, width, height, pixels));
}

/**
 * Downloads a theme's sprites, and retries while the network is down. The game is playable meanwhile.
 * @param {string} name
 */
async function loadArtPack(name) {
  try {
    const response = await fetch(new URL(`art/${name}`, import.meta.url));
    if (!response.ok) throw new Error(`${response.url} returned status ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    loop.dispatch((page, time) => page.handleArtPack(time, name, bytes));
  } catch {
    setTimeout(loadArtPack, ART_RETRY_DELAY_MS, name);
  }
}

storage.subscribe(
  (entries) => loop.dispatch((page, time) => page.handleStorageChange(time, entries)),
  (isFull) => loop.dispatch((page, time) => page.handleStorageFailure(time, isFull)),
);
await syncTranslations(loop);

const openRoute = () => loop.dispatch((page, time) => page.openRoute(time, location.hash.slice(1)));
addEventListener("hashchange", openRoute);
openRoute();
loop.renderFrame();

// A browser that is low on memory discards the contents of every canvas.
board.addEventListener("contextrestored", () => {
  painter = new Painter(board);
  loop.page.repaintBoard();
});
watchSystem(loop);
watchKeyboard(loop, screen);
watchBoard(loop);
watchGamepads(loop);
watchFileDrops(loop);
registerServiceWorker();
