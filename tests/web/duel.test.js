import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  PHONE, clickMenuItem, clickWidget, createTempDirectory, downloadFile, findInput, findWidget, getStat, openPage, pressKeys, runQuadrille,
  swipeThrough, uploadFile, waitForOutcome, waitForRender,
} from "../support/suite.js";

const TWO_PLAYERS = "duel?red=person&size=7x7&walls=0&seed=1";

/** Samples a cell of a 7x7 arena below its center, where no eye or spot is drawn. */
function getCellColor(page, x, y) {
  return page.locator("#board").evaluate((board, cell) => {
    const side = Math.floor(Math.min(board.width, board.height) / 7);
    const [left, top] = [board.width / 2 + (cell.x - 3) * side, board.height / 2 + (cell.y - 2.75) * side];
    return Array.from(board.getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3), (channel) => channel.toString(16)).join("");
  }, { x, y });
}

test("two players on one keyboard finish a game, which updates the score and has a replay", async () => {
  const page = await openPage(TWO_PLAYERS);
  assert.deepEqual([await getCellColor(page, 1, 5), await getCellColor(page, 3, 3), await getCellColor(page, 0, 3)], ["4876ec", "aad751", "ba7f3a"]);
  await pressKeys(page, "KeyW");
  assert.equal(await getStat(page, "Turn"), "0");
  await pressKeys(page, "ArrowDown KeyW ArrowRight");
  assert.equal(await waitForOutcome(page), "Blue wins! Red hit a wall.");
  assert.equal(await getCellColor(page, 5, 1), "ffffff");
  assert.match(runQuadrille(["replay", (await downloadFile(page, "save-replay")).path]), /Blue wins!/);
  await clickWidget(page, "new");
  assert.deepEqual([await getStat(page, "Blue"), await getStat(page, "Turn")], ["1", "0"]);
});

test("two simultaneous touches steer both snakes", async () => {
  const page = await openPage(TWO_PLAYERS, PHONE);
  const box = await page.locator("#board").boundingBox();
  const getTouchPoints = (offset) => [
    { id: 0, x: box.x + box.width * 0.2 + offset, y: box.y + box.height * 0.8 },
    { id: 1, x: box.x + box.width * 0.8 - offset, y: box.y + box.height * 0.2 },
  ];
  await swipeThrough(page, [0, 20, 50].map(getTouchPoints));
  assert.equal(await getStat(page, "Turn"), "1");
  await clickWidget(page, "press:blue-down");
  await clickWidget(page, "press:red-left");
  assert.equal(await waitForOutcome(page), "Red wins! Blue hit a wall.");
});

test("in real-time mode, a snake without input loses to the champion bot", async () => {
  const page = await openPage("duel?red=champion&pace=clock&speed=12&size=9x9&walls=0&seed=1");
  assert.match(await waitForOutcome(page), /^Red \(Champion bot\) wins! Blue /);
});

test("a league's replay has the same result in the page and in the report", async () => {
  const directory = createTempDirectory();
  runQuadrille(["duel", "league", "builtin:hard", "builtin:beginner", "--maps", "2", "--seed", "1", "--out", directory]);
  const page = await openPage("duel");
  await clickMenuItem(page, "records");
  await uploadFile(page, "open-replay", join(directory, "replays/00001.json"));
  await findWidget(page, "later").waitFor();
  const slider = findInput(page, "seek");
  await slider.fill(await slider.getAttribute("max"));
  await page.getByText("(builtin:hard) wins!").first().waitFor();
  const turnCount = await getStat(page, "Turn");

  await page.goto(pathToFileURL(join(directory, "report.html")).href);
  await page.locator("details[open] button").first().click();
  assert.match(await page.locator("#verdict").textContent(), /^(Blue|Red) \(builtin:hard\) wins!/);
  await page.locator("#turn").fill("3");
  await page.locator("#on").click();
  await waitForRender(page);
  assert.equal(await page.locator("#count").textContent(), `4 / ${turnCount}`);
  assert.equal(await page.locator("#blue .body").evaluate((line) => line.getTotalLength()), 4);
});
