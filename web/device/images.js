// Converts image files and text to RGBA pixels with the browser's decoders and fonts.

import { createCanvasContext } from "../paint/canvas-pool.js";
import { FONT_FAMILY } from "../paint/shapes.js";
import { Page } from "../wasm/page.js";
import { extractOrientation } from "./orientation.js";

/** @typedef {{ width: number, height: number, pixels: Uint8Array, canvas: HTMLCanvasElement }} Raster */

const FONT_SIZE = 200;

/**
 * Decodes `file` upright, with its transparency and with its longer side at most `Page.maxPhotoSide`.
 * @param {Blob} file
 */
export async function decodeImage(file) {
  const { blob, transform } = await extractOrientation(file);
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(1, Page.maxPhotoSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const isTransposed = transform[0] === 0;
  const context = isTransposed ? createCanvasContext(height, width) : createCanvasContext(width, height);
  context.setTransform(...transform, context.canvas.width / 2, context.canvas.height / 2);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  bitmap.close();
  return readRaster(context);
}

/**
 * Encodes a raster for storage: as a JPEG, or as a PNG if it has transparency.
 * @param {Raster} raster
 */
export async function encodeImage({ canvas, pixels }) {
  let isOpaque = true;
  for (let index = 3; isOpaque && index < pixels.length; index += 4) isOpaque = pixels[index] === 255;
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, isOpaque ? "image/jpeg" : "image/png", 0.9));
  if (!blob) throw new Error(`cannot encode a ${canvas.width}x${canvas.height} canvas`);
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * Draws `text` in bold black on white.
 * @param {string} text
 */
export async function rasterizeText(text) {
  const font = `800 ${FONT_SIZE}px ${FONT_FAMILY}`;
  const metrics = Object.assign(createCanvasContext(1, 1), { font }).measureText(text);
  const [left, top] = [metrics.actualBoundingBoxLeft + 2, metrics.actualBoundingBoxAscent + 2];
  const context = createCanvasContext(left + metrics.actualBoundingBoxRight + 2, top + metrics.actualBoundingBoxDescent + 2);
  Object.assign(context, { fillStyle: "white" }).fillRect(0, 0, context.canvas.width, context.canvas.height);
  Object.assign(context, { font, fillStyle: "black" }).fillText(text, left, top);
  return readRaster(context);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @returns {Raster}
 */
function readRaster(context) {
  const { width, height } = context.canvas;
  return { width, height, pixels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), canvas: context.canvas };
}
