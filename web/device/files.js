// Imports picked, dropped and pasted files, and downloads exported ones.

import { isTextField } from "../screen/regions.js";
import { Page } from "../wasm/page.js";
import { decodeImage, encodeImage } from "./images.js";

/** @import { FrameLoop } from "../frame-loop.js" */

/** @param {FrameLoop} loop */
export function watchFileDrops(loop) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const importFirstFile = (event, data) => {
    const file = data?.files[0];
    if (!file) return;
    event.preventDefault();
    importFile(loop, file, "", file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => importFirstFile(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    // Cells or paragraphs copied from an office program come with an image of themselves, which is not a photo.
    const isFormattedText = ["text/plain", "text/html"].every((type) => event.clipboardData?.types.includes(type));
    if (!isFormattedText && !isTextField(document.activeElement) && !isTextField(event.target)) importFirstFile(event, event.clipboardData);
  });
}

/**
 * @param {FrameLoop} loop
 * @param {File} file
 * @param {string} widgetId the picker that selected `file`; empty for a drop or a paste
 * @param {boolean} isPhoto
 */
export async function importFile(loop, file, widgetId, isPhoto) {
  /** @param {string} messageKey */
  const showError = (messageKey) => loop.dispatch((page, time) => page.showError(time, messageKey, file.name));
  if (file.size > Page.maxFileBytes) return showError("file-too-large");
  try {
    if (isPhoto) {
      const raster = await decodeImage(file);
      const encoded = await encodeImage(raster);
      loop.dispatch((page, time) => page.importPhoto(time, widgetId, raster.width, raster.height, raster.pixels, encoded));
    } else {
      const text = await readText(file);
      loop.dispatch((page, time) => page.importFile(time, text));
    }
  } catch {
    showError(isPhoto ? "picture-unreadable" : "file-unreadable");
  }
}

/**
 * Unlike `blob.text()`, this also decodes UTF-16 with a byte order mark, which Windows programs write.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function readText(blob) {
  return new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror });
    reader.readAsText(blob);
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function downloadFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  setTimeout(() => Object.assign(document.createElement("a"), { href, download: name }).click());
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
