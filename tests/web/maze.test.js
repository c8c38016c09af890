import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE, ROOT, clickMenuItem, clickWidget, downloadFile, findInput, findWidget, getRoute, getStat, loadLibrary, openPage, reloadApp,
  runQuadrille, setRoute, swipeThrough, uploadFile, waitForOutcome, waitForRender,
} from "../support/suite.js";

const { Maze } = await loadLibrary();

const ID = "maze?size=9x7&algorithm=backtracker&seed=42";
const KEYS = {
  Up: "w", Left: "a", Down: "s", Right: "d",
  "Up and left": "q", "Up and right": "e", "Down and left": "z", "Down and right": "c",
};

/** Returns the solution of `id`, as `[x, y]` for each cell. */
function getSolution(id) {
  const coordinates = Maze.from(id).solution();
  return Array.from({ length: coordinates.length / 2 }, (_, index) => [coordinates[2 * index], coordinates[2 * index + 1]]);
}

/** Reads a tile-style maze from the canvas: its rows as `#` and spaces, and its position in page coordinates. */
function readBoard(page, columnCount) {
  return page.locator("#board").evaluate((board, columnCount) => {
    const { data, width } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    const isOpaque = (_, index) => index % 4 === 3 && data[index] === 255;
    const [first, last] = [data.findIndex(isOpaque) >> 2, data.findLastIndex(isOpaque) >> 2];
    const [left, top] = [first % width, Math.floor(first / width)];
    const tile = ((last % width) + 1 - left) / columnCount;
    const getColor = (x, y) => String(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3));
    const isWall = (column, row) => getColor(Math.floor(left + (column + 0.5) * tile), Math.floor(top + (row + 0.5) * tile)) === getColor(left, top);
    const rowCount = (Math.floor(last / width) + 1 - top) / tile;
    const rows = Array.from({ length: rowCount }, (_, row) => Array.from({ length: columnCount }, (__, column) => (isWall(column, row) ? "#" : " ")).join(""));
    const box = board.getBoundingClientRect();
    const scale = box.width / width;
    return { rows, wall: getColor(left, top), x: box.x + left * scale, y: box.y + top * scale, tile: tile * scale };
  }, columnCount);
}

const getCellCenter = (board, [x, y]) => ({ x: board.x + (2 * x + 1.5) * board.tile, y: board.y + (2 * y + 1.5) * board.tile });
const captureBoard = (page) => page.locator("#board").evaluate((board) => board.toDataURL());

async function requestHint(page) {
  await page.keyboard.press("h");
  await waitForRender(page);
  const [, direction, steps] = /: (.*)\. (\S+) step/.exec(await page.locator("#status").textContent());
  return { direction, steps: steps === "One" ? 1 : Number(steps.replace(",", "")) };
}

test("a maze is solved with the keyboard", async () => {
  const [page, cells] = [await openPage(ID), getSolution(ID)];
  for (const [index, [x, y]] of cells.slice(1).entries()) {
    const [dx, dy] = [x - cells[index][0], y - cells[index][1]];
    await page.keyboard.press(dx ? (dx > 0 ? "ArrowRight" : "ArrowLeft") : dy > 0 ? "ArrowDown" : "ArrowUp");
    if (index === 0) await page.locator("#announcer").getByText(`Column ${x}, row ${y}.`).waitFor({ state: "attached" });
  }
  assert.equal(await waitForOutcome(page), "You found the way!");
  assert.equal(await getStat(page, "Steps"), String(cells.length - 1));
});

test("a maze is solved by touch", async () => {
  const [page, cells] = [await openPage(`${ID}&theme=plain`, PHONE), getSolution(ID)];
  const board = await readBoard(page, 19);
  await swipeThrough(page, cells.map((cell) => getCellCenter(board, cell)));
  assert.equal(await waitForOutcome(page), "You found the way!");
  assert.equal(await getStat(page, "Steps"), String(cells.length - 1));
});

for (const kind of ["shape=hex&size=5x5", "shape=triangle&size=7x4", "shape=circle&size=10", "weave=100&size=6x6", "mask=heart&size=7x7"]) {
  test(`${kind} is solved by following its hints`, async () => {
    const page = await openPage(`maze?${kind}&seed=1`);
    for (let pressCount = 0; !(await findWidget(page, "press:hint").isDisabled()); pressCount++) {
      assert.ok(pressCount < 150);
      await page.keyboard.press(KEYS[(await requestHint(page)).direction]);
      await waitForRender(page);
    }
    assert.equal(await waitForOutcome(page), "You found the way!");
  });
}

test("an id gives the same maze in the browser as natively", async () => {
  const page = await openPage("maze");
  const golden = readFileSync(join(ROOT, "crates/maze/tests/golden.tsv"), "utf8").trim().split(/\r?\n/);
  for (const [id, , steps] of golden.map((line) => line.split("\t"))) {
    await setRoute(page, `${id}&theme=plain`);
    await page.waitForFunction(() => !document.querySelector("#status").textContent && !document.querySelector("progress"));
    await waitForRender(page);
    if (id.includes("70x23")) {
      const text = runQuadrille(["maze", id]).split("\n").slice(0, 47);
      const rows = text.map((line) => line.replace(/../g, (tile) => (tile === "██" ? "#" : " ")));
      // The dot and the star cover the corners.
      const trimRows = (all) => all.slice(6, -6);
      await page.setViewportSize({ width: 1920, height: 1080 });
      await waitForRender(page);
      assert.deepEqual(trimRows((await readBoard(page, 141)).rows), trimRows(rows), id);
    }
    assert.equal((await requestHint(page)).steps, Number(steps), id);
  }
});

test("getColor and viewport changes keep the maze, and the size slider and New maze replace it", async () => {
  const page = await openPage("maze?theme=plain");
  await clickWidget(page, "make:maze");
  const [id, { rows }] = [await getRoute(page), await readBoard(page, 41)];
  await findInput(page, "set:maze:wall").fill("#102030");
  await page.setViewportSize({ width: 1400, height: 900 });
  await waitForRender(page);
  const board = await readBoard(page, 41);
  assert.deepEqual([await getRoute(page), board.rows, board.wall], [id, rows, "16,32,48"]);
  assert.equal((await downloadFile(page, "export:png")).name, "maze-41x41.png");

  await clickWidget(page, "new");
  assert.notEqual(await getRoute(page), id);
  await findInput(page, "set:maze:tiles").fill("15");
  await page.waitForURL(/size=7x7/);
});

test("pinching and panning a large maze makes no move", async () => {
  const page = await openPage("maze?size=60x60&seed=1", PHONE);
  const [unzoomed, box] = [await captureBoard(page), await page.locator("#board").boundingBox()];
  const getPoint = (x, y, id = 0) => ({ x: box.x + box.width * x, y: box.y + box.height * y, id });
  await swipeThrough(page, [0.05, 0.15, 0.3].map((offset) => [getPoint(0.5 - offset, 0.5), getPoint(0.5 + offset, 0.5, 1)]));
  await page.waitForTimeout(400);
  const zoomed = await captureBoard(page);
  await swipeThrough(page, [getPoint(0.7, 0.7), getPoint(0.6, 0.6), getPoint(0.4, 0.4)]);
  assert.equal(new Set([unzoomed, zoomed, await captureBoard(page)]).size, 3);
  assert.equal(await getStat(page, "Steps"), "0");
});

test("the link of a text-shaped maze reproduces it on another device", async () => {
  const page = await openPage("maze");
  await clickWidget(page, "settings");
  await clickWidget(page, "set:maze:mask:text");
  const field = findInput(page, "set:maze:text");
  await field.fill("小明 Аня").then(() => field.blur());
  await page.waitForURL(/bits=/);
  await clickWidget(page, "close");
  const recipient = await openPage(await getRoute(page));
  assert.equal((await requestHint(recipient)).steps, (await requestHint(page)).steps);
});

test("a white figure on a transparent background is a mask, also after a reload", async () => {
  const page = await openPage("maze");
  const url = await page.evaluate(() => {
    const context = Object.assign(document.createElement("canvas"), { width: 200, height: 200 }).getContext("2d");
    Object.assign(context, { fillStyle: "white" }).arc(100, 100, 90, 0, 7);
    context.fill();
    return context.canvas.toDataURL();
  });
  await clickMenuItem(page, "set:maze:mask:picture");
  await uploadFile(page, "set:maze:picture", { name: "moon.png", mimeType: "image/png", buffer: Buffer.from(url.split(",")[1], "base64") });
  await page.waitForURL(/bits=/);
  const getMask = async () => new URLSearchParams(await getRoute(page)).get("bits");
  const [route, mask] = [await getRoute(page), await getMask()];
  await reloadApp(page);
  await clickMenuItem(page, "new");
  await page.waitForURL((next) => next.hash !== `#${route}`);
  assert.deepEqual([await getMask(), await page.locator("#notice").getByText(/picture/).count()], [mask, 0]);
});

test("the page plays 2000x2000 cells, and reports the limit for a larger size", async () => {
  const page = await openPage("maze?size=2000x2000&algorithm=wilson&seed=1", { keepTutorial: true });
  await clickWidget(page, "got-it");
  assert.ok((await requestHint(page)).steps >= 3998);
  const oversized = await openPage("maze?size=3000x3000");
  assert.match(await oversized.locator("#notice").textContent(), /The limit is 2000x2000 cells/);
});
