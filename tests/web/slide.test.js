import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createGridPhoto, createOrientedWebp, getMaxDifference, getSquareColors, waitForColor } from "../support/photos.js";
import {
  CASES, NO_CASES, PHONE, changeSetting, clickMenuItem, clickWidget, findWidget, getRoute, getStat, openPage, reloadApp, runQuadrille,
  swipeThrough, uploadFile, waitForOutcome, waitForRender,
} from "../support/suite.js";

/** Generates `1 6 2/4 0 3/7 5 8`, which clicking the squares of `SOLUTION` solves. */
const EASY = "slide?size=3x3&distance=6&seed=42";
const SOLUTION = [[1, 0], [2, 0], [2, 1], [1, 1], [1, 2], [2, 2]];

/** Returns the center of a square of a 3x3 board, in page coordinates. */
async function getSquareCenter(page, [column, row]) {
  const box = await page.locator("#board").boundingBox();
  const side = (Math.min(box.width, box.height) * 0.95) / 3;
  return { x: box.x + box.width / 2 + (column - 1) * side, y: box.y + box.height / 2 + (row - 1) * side };
}

async function clickSquares(page, squares) {
  for (const position of squares) {
    const { x, y } = await getSquareCenter(page, position);
    await page.mouse.click(x, y);
  }
}

async function choosePhoto(page, file) {
  await clickWidget(page, "settings");
  await uploadFile(page, "set:slide:photo", file);
  await clickWidget(page, "close");
}

test("a photo puzzle is solved by clicks, and the photo and the game persist across a reload", async () => {
  const page = await openPage(EASY);
  await choosePhoto(page, await createGridPhoto(page, 600, 600));
  await waitForColor(page, 1, [100, 100, 200]);
  await clickSquares(page, SOLUTION.slice(0, 2));
  await page.waitForTimeout(1000);

  await reloadApp(page);
  await waitForColor(page, 1, [50, 0, 200]);
  assert.equal(await getStat(page, "Moves"), "2");
  await clickSquares(page, SOLUTION.slice(2));
  assert.equal(await waitForOutcome(page), "Solved!");
  await waitForColor(page, 8, [100, 200, 200]);
  await page.locator("#card").getByText("Your moves: 6, the fewest possible!").waitFor();
});

test("a photo is cropped by dragging, and the crop persists", async () => {
  const page = await openPage(EASY);
  await choosePhoto(page, await createGridPhoto(page, 1000, 600));
  await waitForColor(page, 0, [50, 0, 200]);
  await clickMenuItem(page, "press:crop");
  const [from, to] = [await getSquareCenter(page, [2, 1]), await getSquareCenter(page, [0, 1])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await clickWidget(page, "press:crop");
  await waitForColor(page, 0, [100, 0, 200]);
  await page.waitForTimeout(500);
  await reloadApp(page);
  await waitForColor(page, 0, [100, 0, 200]);
});

test("a photo is zoomed by a pinch, and rotated, in the crop", async () => {
  const page = await openPage(EASY, PHONE);
  await choosePhoto(page, await createGridPhoto(page, 600, 600));
  await waitForColor(page, 0, [0, 0, 200]);
  await clickWidget(page, "settings");
  await clickWidget(page, "press:crop");
  await clickWidget(page, "press:rotate");
  await waitForColor(page, 0, [0, 200, 200]);
  const center = await getSquareCenter(page, [1, 1]);
  await swipeThrough(page, [30, 60, 105].map((offset) => [-offset, offset].map((dx, id) => ({ id, x: center.x + dx, y: center.y }))));
  await waitForColor(page, 0, [50, 100, 200]);
});

test("a WebP photo is upright in each EXIF orientation", async () => {
  const page = await openPage(EASY);
  // For each orientation, the column and row of the stored squares that are shown at the top left and the top right.
  const corners = [[0, 0, 2, 0], [2, 0, 0, 0], [2, 2, 0, 2], [0, 2, 2, 2], [0, 0, 0, 2], [0, 2, 0, 0], [2, 2, 2, 0], [2, 0, 2, 2]];
  for (const [index, [leftColumn, leftRow, rightColumn, rightRow]] of corners.entries()) {
    await choosePhoto(page, await createOrientedWebp(page, index + 1));
    await waitForColor(page, 0, [50 * leftColumn, 100 * leftRow, 200]);
    // Square 2 holds tile 2, the middle of the top row.
    await waitForColor(page, 2, [25 * (leftColumn + rightColumn), 50 * (leftRow + rightRow), 200]);
  }
});

test("a 50-megapixel photo opens", async () => {
  const page = await openPage(EASY);
  await choosePhoto(page, await createGridPhoto(page, 9130, 5478));
  await waitForColor(page, 8, [100, 200, 200]);
});

test("the error for an unsupported format names the file", async () => {
  const page = await openPage(EASY);
  const buffer = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");
  await choosePhoto(page, { name: "IMG_0001.HEIC", mimeType: "image/heic", buffer });
  await page.locator("#notice").getByText(/HEIC/).waitFor();
});

test("every external photo opens upright", { skip: NO_CASES }, async () => {
  const directory = join(CASES, "photos");
  const page = await openPage(EASY);
  const builtIn = await getSquareColors(page);
  const colorsByName = {};
  for (const name of readdirSync(directory).filter((file) => file.includes("."))) {
    await clickMenuItem(page, "set:slide:picture:balloon");
    await uploadFile(page, "set:slide:photo", join(directory, name));
    await findWidget(page, "press:crop").waitFor();
    await clickWidget(page, "close");
    await waitForRender(page);
    const actual = await getSquareColors(page);
    assert.ok(getMaxDifference(actual, builtIn) > 30, name);
    // The portraits getMaxDifference in the digit on tile 5, which lies on square 7.
    colorsByName[name] = actual.toSpliced(3 * 7, 3);
  }
  for (const orientation of [2, 5, 6, 8]) {
    assert.ok(getMaxDifference(colorsByName[`Portrait_${orientation}.jpg`], colorsByName["Portrait_1.jpg"]) < 40, `Portrait_${orientation}`);
  }
});

test("tiles move by tap and by touch drag", async () => {
  const page = await openPage(EASY, PHONE);
  await swipeThrough(page, [await getSquareCenter(page, [1, 0])]);
  await swipeThrough(page, await Promise.all([[2, 0], [1.7, 0], [1.4, 0]].map((position) => getSquareCenter(page, position))));
  assert.match(await page.locator("#announcer").textContent(), /6 down.*2 left/);
});

test("rapid key presses are all applied, and a new size generates a board immediately", async () => {
  const page = await openPage(EASY);
  for (let turn = 0; turn < 10; turn++) await Promise.all(["ArrowUp", "ArrowDown"].map((key) => page.keyboard.press(key)));
  assert.equal(await getStat(page, "Moves"), "20");
  await changeSetting(page, "slide", "size", "5");
  assert.equal(await getStat(page, "Moves"), "0");
  assert.match(await getRoute(page), /^slide\?size=5x5&seed=\d+$/);
});

test("the worker generates the same board as the command, and Hint and Solve are optimal", async () => {
  const page = await openPage("slide?size=4x4&distance=12&seed=1");
  await page.locator("#stats dd").first().waitFor();
  if (await findWidget(page, "got-it").isVisible()) await clickWidget(page, "got-it");
  const board = runQuadrille(["slide", "new", "--size", "4", "--distance", "12", "--seed", "1"]);
  const firstRow = board.split("/")[0].replaceAll(" ", ", ").replace(/\b0/, "gap");
  assert.ok((await page.locator("#board").getAttribute("aria-label")).includes(`Row 1: ${firstRow}.`));
  await clickWidget(page, "press:hint");
  await page.locator("#status").getByText(/Best move: .* 12 to go/).waitFor();
  await clickMenuItem(page, "press:solve");
  await waitForOutcome(page);
  assert.equal(await getStat(page, "Moves"), "12");
});
