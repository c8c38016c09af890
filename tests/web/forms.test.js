// Forms as people use them: typing without Enter, slow presses, double clicks and pastes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  changeSetting, clickMenuItem, clickWidget, downloadFile, expandDisclosures, findInput, findWidget, getRoute, getStat, openPage, pressKeys,
  reloadApp, runQuadrille, setRoute,
} from "../support/suite.js";

const MAZE = "maze?size=12x12&algorithm=backtracker&seed=1";
const SLOW_PRESS = { delay: 120 };

const extractText = (pdf) => execFileSync("pdftotext", ["-raw", pdf.path, "-"], { encoding: "utf8" });

/** Replaces the text of the field `id`, and leaves the focus in it. */
async function typeText(page, id, text) {
  await findInput(page, id).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

async function typeName(options) {
  const page = await openPage(MAZE, options);
  await clickWidget(page, "settings");
  await clickWidget(page, "set:maze:mask:text");
  await typeText(page, "set:maze:text", "Anna");
  return page;
}

/** Returns an array that collects the name of every file that `page` downloads. */
function logDownloads(page) {
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  return names;
}

for (const [gesture, activate] of [
  ["a slow press", (button) => button.click(SLOW_PRESS)],
  ["a tap", (button) => button.tap()],
  ["a click that does not move the focus, as in Safari", (button) => button.evaluate((element) => element.click())],
]) {
  test(`Copy link by ${gesture} uses a name typed without Enter`, async () => {
    const page = await typeName({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
    await activate(findWidget(page, "copy-link"));
    await page.getByText("The link to this puzzle is copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(link, /bits=/);
    assert.equal(link, page.url());
  });
}

test("Save as uses a name typed without Enter", async () => {
  const page = await typeName();
  const file = await downloadFile(page, "export:txt", SLOW_PRESS);
  assert.match(await getRoute(page), /bits=/);
  assert.equal(String(file.bytes), runQuadrille(["maze", await getRoute(page)]));
});

test("closing the dialog by its backdrop or Escape applies typed text", async () => {
  const page = await openPage(MAZE);
  for (const [size, closeDialog] of [["7x7", () => page.mouse.click(100, 400, SLOW_PRESS)], ["9x9", () => page.keyboard.press("Escape")]]) {
    await clickWidget(page, "settings");
    await typeText(page, "set:maze:size", size);
    await closeDialog();
    await page.locator("#dialog").waitFor({ state: "hidden" });
    assert.match(await getRoute(page), new RegExp(`size=${size}`));
  }
});

test("the first click on Download PDF after entering a class list downloads its booklet", async () => {
  const page = await openPage("book");
  await expandDisclosures(page);
  await typeText(page, "set:book:names", "Ada Marsh\nBen Okafor\nChloe Tran");
  const text = extractText(await downloadFile(page, "download-pdf", SLOW_PRESS));
  for (const name of ["Ada Marsh", "Ben Okafor", "Chloe Tran"]) assert.ok(text.includes(name), name);
});

test("a rejected count downloads nothing until it is corrected", async () => {
  const page = await openPage("book");
  const downloads = logDownloads(page);
  await typeText(page, "set:book:count", "600");
  await findWidget(page, "download-pdf").click(SLOW_PRESS);
  await page.locator("#notice").getByText(/600/).waitFor();
  assert.equal(await findInput(page, "set:book:count").getAttribute("aria-invalid"), "true");
  await typeText(page, "set:book:count", "2");
  const pdf = await downloadFile(page, "download-pdf", SLOW_PRESS);
  assert.deepEqual([extractText(pdf).match(/Page \d+ · Level \d+/g).length, downloads.length], [2, 1]);
});

test("a rejected size does not block New maze after a reload", async () => {
  const page = await openPage(MAZE);
  await changeSetting(page, "maze", "size", "3000");
  await reloadApp(page);
  await clickMenuItem(page, "new");
  assert.notEqual(await getRoute(page), MAZE);
  assert.doesNotMatch(await page.locator("#notice").textContent(), /limit/);
});

test("a double click downloads once, opens the settings, and undoes twice", async () => {
  const page = await openPage("duel?red=person&size=9x9&walls=0&seed=1");
  for (let turn = 0; turn < 3; turn++) await pressKeys(page, "KeyW ArrowDown");
  await findWidget(page, "undo").dblclick(SLOW_PRESS);
  assert.equal(await getStat(page, "Turn"), "1");

  await setRoute(page, MAZE);
  const downloads = logDownloads(page);
  await findWidget(page, "settings").dblclick(SLOW_PRESS);
  await downloadFile(page, "export:png", { ...SLOW_PRESS, clickCount: 2 });
  await downloadFile(page, "export:txt");
  assert.deepEqual(downloads, ["maze-25x25.png", "maze-25x25.txt"]);
});

test("pasted spreadsheet cells are text, although the clipboard also holds an image", async () => {
  const page = await openPage("book", { permissions: ["clipboard-read", "clipboard-write"] });
  const copyWithImage = (texts) =>
    page.evaluate(async (items) => {
      const image = new OffscreenCanvas(40, 40).getContext("2d").canvas.convertToBlob();
      await navigator.clipboard.write([new ClipboardItem({ ...items, "image/png": image })]);
    }, texts);
  await expandDisclosures(page);
  await copyWithImage({ "text/plain": "Ada\nBen", "text/html": "<table><tr><td>Ada<tr><td>Ben</table>" });
  await pressKeys(page, "Control+v");
  await copyWithImage({ "text/plain": "Ada\nBen" });
  await findInput(page, "set:book:names").click();
  await pressKeys(page, "Control+v");
  assert.match(extractText(await downloadFile(page, "download-pdf", SLOW_PRESS)), /Ada[^]*Ben/);
  assert.equal(await getRoute(page), "book");

  await clickWidget(page, "home");
  await copyWithImage({});
  await pressKeys(page, "Control+v");
  await page.waitForURL(/#slide/);
});
