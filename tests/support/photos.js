// Generates test photos, and reads them back from a 3x3 sliding puzzle. Works with Playwright and Puppeteer pages.

import assert from "node:assert/strict";
import { waitForRender } from "./page.js";

/** Creates an image of three rows of squares, in which red increases by 50 a column and green by 100 a row. */
export async function createGridPhoto(page, width, height, mimeType = "image/jpeg") {
  const url = await page.evaluate(([size, type]) => {
    const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
    const side = size.height / 3;
    for (let column = 0; column * side < size.width; column++) {
      for (const row of [0, 1, 2]) {
        context.fillStyle = `rgb(${50 * column} ${100 * row} 200)`;
        context.fillRect(column * side, row * side, side + 1, side + 1);
      }
    }
    return context.canvas.toDataURL(type);
  }, [{ width, height }, mimeType]);
  return { name: mimeType.replace("image/", "grid."), mimeType, buffer: Buffer.from(url.split(",")[1], "base64") };
}

function createRiffChunk(tag, data) {
  const header = Buffer.from(tag.padEnd(8));
  header.writeUInt32LE(data.length, 4);
  return Buffer.concat([header, data, Buffer.alloc(data.length % 2)]);
}

/** Creates a square grid photo as a WebP with the EXIF `orientation`. Odd orientations use the other byte order and header. */
export async function createOrientedWebp(page, orientation) {
  const photo = await createGridPhoto(page, 256, 256, "image/webp");
  const exif = orientation % 2
    ? `457869660000 4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`
    : `49492a00 08000000 0100 1201 0300 01000000 0${orientation}000000 00000000`;
  const chunks = [
    Buffer.from("WEBP"),
    createRiffChunk("VP8X", Buffer.from("08000000ff0000ff0000", "hex")),
    photo.buffer.subarray(photo.buffer.indexOf("VP8 ")),
    createRiffChunk("EXIF", Buffer.from(exif.replaceAll(" ", ""), "hex")),
  ];
  return { ...photo, buffer: createRiffChunk("RIFF", Buffer.concat(chunks)) };
}

/** Returns the RGB channels at the center of each square, in row-major order. */
export function getSquareColors(page) {
  return page.evaluate(() => {
    const board = document.querySelector("#board");
    const side = (Math.min(board.width, board.height) * 0.95) / 3;
    const readPixel = (column, row) => board.getContext("2d").getImageData(board.width / 2 + column * side, board.height / 2 + row * side, 1, 1);
    return [-1, 0, 1].flatMap((row) => [-1, 0, 1].flatMap((column) => [...readPixel(column, row).data].slice(0, 3)));
  });
}

export const getMaxDifference = (first, second) => Math.max(...first.map((value, index) => Math.abs(value - second[index])));

/** Waits until the square `index` approximately has the color `expected`. */
export async function waitForColor(page, index, expected) {
  for (let attempt = 0; ; attempt++) {
    const actual = (await getSquareColors(page)).slice(3 * index, 3 * index + 3);
    if (getMaxDifference(actual, expected) <= 12) return;
    assert.ok(attempt < 600, `square ${index} is ${actual}, expected ${expected}`);
    await waitForRender(page);
  }
}
