import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE, ROOT, changeSetting, clickMenuItem, clickWidget, downloadFile, findInput, findWidget, getStat, loadLibrary, openPage, reloadApp,
  runQuadrille, swipeThrough, uploadFile, waitForOutcome,
} from "../support/suite.js";

const { BlocksRound } = await loadLibrary();

const MARATHON = "blocks?mode=marathon&seed=42";
const KEYS = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", clockwise: "x", anticlockwise: "z", drop: "Space", hold: "c" };

test("key presses clear a line and end the game, and its record and replay persist", async () => {
  const page = await openPage(MARATHON);
  // Under CPU load a key press can last long enough to auto-repeat.
  await changeSetting(page, "blocks", "das", "1000");
  await clickWidget(page, "continue");
  const model = new BlocksRound(MARATHON);
  while (model.state.lines === 0) {
    for (const action of model.suggest()) {
      model.act(action);
      await page.keyboard.press(KEYS[action]);
    }
  }
  assert.equal(await getStat(page, "Lines"), `${model.state.lines}`);
  while (model.act("drop")) await page.keyboard.press("Space");
  assert.equal(await waitForOutcome(page), "The well is full");
  const score = await getStat(page, "Score");

  const replay = await downloadFile(page, "save-replay");
  const { finished, assisted, stats } = JSON.parse(runQuadrille(["replay", "--json", replay.path]));
  assert.deepEqual([finished, assisted, stats.score, stats.lines], [true, false, Number(score), model.state.lines]);

  await reloadApp(page);
  await clickMenuItem(page, "records");
  assert.match(await page.locator("#dialog").innerText(), new RegExp(`Marathon\\s+1\\. \\S+\\s+${score}\\b`, "i"));
});

test("a native replay reaches the same final score", async () => {
  const file = join(ROOT, "crates/catalogue/tests/blocks-replay.json");
  const { stats, milliseconds } = JSON.parse(runQuadrille(["replay", "--json", file]));
  const page = await openPage("blocks");
  await clickMenuItem(page, "records");
  await uploadFile(page, "open-replay", file);
  await findInput(page, "seek").fill(`${milliseconds}`);
  assert.equal(await getStat(page, "Score"), `${stats.score}`);
});

test("the bot plays on the worker, and a legacy save file is imported", async () => {
  const page = await openPage("blocks?mode=classic&seed=42");
  await page.keyboard.press("w");
  await page.waitForFunction(() => /Lines\s*[1-9]/i.test(document.querySelector("#stats").innerText));
  await clickMenuItem(page, "records");
  await uploadFile(page, "blocks-import", { name: "save.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeff10 20\r\n500 600", "utf16le") });
  await page.locator("#dialog").getByText("600", { exact: true }).waitFor();
});

test("touch gestures move and rotate the piece, and a touch button drops it", async () => {
  const page = await openPage(MARATHON, PHONE);
  const box = await page.locator("#board").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await swipeThrough(page, [0, 40, 80, 120, 160].map((distance) => ({ x: x - distance, y })));
  await page.touchscreen.tap(x, y);
  const model = new BlocksRound(MARATHON);
  ["left", "left", "left", "clockwise"].forEach((action) => model.act(action));
  while (model.act("drop")) await findWidget(page, "press:drop").tap();
  await waitForOutcome(page);
  const getActionCodes = (replay) => JSON.parse(replay).data.actions.filter((_, index) => index % 2);
  assert.deepEqual(getActionCodes((await downloadFile(page, "save-replay")).bytes), getActionCodes(model.replay()));
});
