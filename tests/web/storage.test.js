// Persistence across reloads, crashes, tabs, backups and storage failures.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  changeSetting, clickMenuItem, clickWidget, downloadFile, findInput, findWidget, getRoute, getStat, openPage, openTab, pressKeys, reloadApp,
  setRoute, uploadFile, waitForOutcome, waitForRender,
} from "../support/suite.js";

const MAZE = "maze?size=6x6&algorithm=backtracker&seed=1";

async function takeSteps(page) {
  await pressKeys(page, "ArrowRight ArrowDown");
  const stepCount = await getStat(page, "Steps");
  assert.notEqual(stepCount, "0");
  return stepCount;
}

/** The tiles of a 2x2 puzzle can only rotate, so repeating one cycle solves it. */
async function winPuzzle(page) {
  for (let cycle = 0; cycle < 4; cycle++) await pressKeys(page, "ArrowUp ArrowLeft ArrowDown ArrowRight");
  await waitForOutcome(page);
}

async function downloadBackup(page) {
  await setRoute(page, "");
  await findWidget(page, "play:maze").waitFor();
  await clickWidget(page, "settings");
  return downloadFile(page, "backup");
}

const getEntries = ({ bytes }, prefix) => JSON.parse(bytes).data.filter(([key]) => key.startsWith(prefix));

test("a game resumes after a reload", async () => {
  const page = await openPage(MAZE);
  const stepCount = await takeSteps(page);
  await reloadApp(page);
  assert.equal(await getStat(page, "Steps"), stepCount);
});

test("a game resumes after its tab crashes", async () => {
  const page = await openPage(MAZE);
  const stepCount = await takeSteps(page);
  await page.locator("#stats").getByText(/0:0[2-9]|0:[1-5]\d/).waitFor();
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const next = await openTab(page.context(), "maze");
  assert.deepEqual([await getRoute(next), await getStat(next, "Steps")], [MAZE, stepCount]);
});

test("a new game can be undone, and Back goes to the last link and then home", async () => {
  const page = await openPage("");
  await clickWidget(page, "easy:maze");
  const [first, stepCount] = [await getRoute(page), await takeSteps(page)];
  await clickMenuItem(page, "new");
  assert.notEqual(await getRoute(page), first);
  await page.getByRole("button", { name: "Go back to it" }).click();
  assert.deepEqual([await getStat(page, "Steps"), await getRoute(page)], [stepCount, first]);

  await setRoute(page, MAZE);
  assert.equal(await getStat(page, "Steps"), "0");
  await page.goBack();
  await waitForRender(page);
  assert.deepEqual([await getStat(page, "Steps"), await getRoute(page)], [stepCount, first]);
  await page.goBack();
  assert.match(await findWidget(page, "play:maze").textContent(), /Continue/);
});

test("two tabs do not overwrite each other's records", async () => {
  const first = await openPage("slide?size=2x2&seed=1");
  const second = await openTab(first.context(), "slide?size=2x2&seed=2");
  await winPuzzle(second);
  await first.bringToFront();
  await winPuzzle(first);
  assert.equal(getEntries(await downloadBackup(second), "record.slide.").length, 2);
  assert.equal(getEntries(await downloadBackup(await openTab(first.context(), "")), "record.slide.").length, 2);
});

test("a backup transfers settings, records, games and photos to another device", async () => {
  const source = await openPage("slide?size=2x2&seed=1");
  await clickWidget(source, "settings");
  await uploadFile(source, "set:slide:photo", { name: "me.png", mimeType: "image/png", buffer: await source.screenshot() });
  await source.getByRole("button", { name: "Remove the picture" }).waitFor();
  await clickWidget(source, "close");
  await winPuzzle(source);
  await setRoute(source, MAZE);
  await clickWidget(source, "got-it");
  await changeSetting(source, "maze", "wall", "#123456");
  const stepCount = await takeSteps(source);
  const file = await downloadBackup(source);
  assert.deepEqual(["photo.", "record.", "save."].map((prefix) => getEntries(file, prefix).length), [1, 1, 1]);

  const target = await openPage("");
  await clickWidget(target, "settings");
  await uploadFile(target, "restore", file.path);
  await target.getByText("The backup is added").waitFor();
  assert.deepEqual(getEntries(await downloadFile(target, "backup"), ""), getEntries(file, ""));
  await clickWidget(target, "close");
  await clickWidget(target, "play:maze");
  assert.deepEqual([await getRoute(target), await getStat(target, "Steps")], [MAZE, stepCount]);
  await clickWidget(target, "settings");
  assert.equal(await findInput(target, "set:maze:wall").inputValue(), "#123456");
});

test("a setting changed in one tab survives a new game in another", async () => {
  const first = await openPage("blocks");
  const second = await openTab(first.context(), "blocks");
  await changeSetting(second, "blocks", "das", "90");
  await first.bringToFront();
  await pressKeys(first, "KeyR");
  const third = await openTab(first.context(), "blocks");
  await clickWidget(third, "settings");
  assert.equal(await findInput(third, "set:blocks:das").inputValue(), "90");
});

test("25,000 restored records reach another tab in one message, and are not read at startup", async () => {
  const source = await openPage("slide?size=2x2&seed=1");
  await winPuzzle(source);
  const backup = JSON.parse((await downloadBackup(source)).bytes);
  const [key, value] = backup.data.find(([candidate]) => candidate.startsWith("record."));
  const name = key.split(".").at(-1);
  backup.data = Array.from({ length: 25_000 }, (_, index) => [key, value].map((text) => text.replace(name, index.toString(16).padStart(16, "0"))));

  const observer = await openPage("slide?size=3x3&seed=1", { initScript: logStorageReads });
  await observer.evaluate(() => {
    window.batchSizes = [];
    window.channel = new BroadcastChannel(`quadrille ${location.pathname}`);
    window.channel.addEventListener("message", ({ data }) => window.batchSizes.push(data.length));
  });
  const importer = await openTab(observer.context(), "");
  await clickWidget(importer, "settings");
  await uploadFile(importer, "restore", { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(backup)) });
  await observer.bringToFront();
  await observer.waitForFunction(() => window.batchSizes.some((size) => size >= 25_000));
  await pressKeys(observer, "ArrowUp ArrowDown");
  assert.notEqual(await getStat(observer, "Moves"), "0");

  await reloadApp(observer);
  const readKeys = await observer.evaluate(() => window.readKeys);
  assert.deepEqual([readKeys.some((read) => read.startsWith("save.")), readKeys.some((read) => read.startsWith("record."))], [true, false]);
  assert.equal(getEntries(await downloadBackup(observer), "record.").length, 25_000);
});

function logStorageReads() {
  const { getAllKeys } = IDBObjectStore.prototype;
  window.readKeys = [];
  IDBObjectStore.prototype.getAllKeys = function (...args) {
    const request = getAllKeys.apply(this, args);
    request.addEventListener("success", () => (window.readKeys = window.readKeys.concat(request.result)));
    return request;
  };
}

test("blocked storage is reported, and the game stays playable", async () => {
  const page = await openPage(MAZE, { initScript: () => (IDBFactory.prototype.open = () => JSON.parse("denied")), keepTutorial: true });
  await takeSteps(page);
  await page.locator("#notice").getByText(/Storage .*blocked/).waitFor();
});

test("full storage offers a deletion, after which the game that did not fit is saved", async () => {
  const page = await openPage("slide?size=3x3&distance=6&seed=42");
  await pressKeys(page, "ArrowUp");
  await setRoute(page, MAZE);
  // Simulates a quota that has no space for the maze's save until the sliding puzzle's is deleted.
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    let isFull = true;
    IDBObjectStore.prototype.put = function (value, key) {
      if (isFull && key.startsWith("save.maze.")) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
    IDBObjectStore.prototype.delete = function (key) {
      isFull &&= !key.startsWith("save.slide.");
      return remove.call(this, key);
    };
  });
  const stepCount = await takeSteps(page);
  await page.locator("#notice").getByText("Storage is full, so").waitFor();
  await clickWidget(page, "stored-data");
  await clickWidget(page, "delete:game:slide");
  await confirmDeletion(page);
  const other = await openTab(page.context(), "");
  assert.match(await findWidget(other, "play:slide").textContent(), /Play/);
  await findWidget(other, "play:maze").getByText("Continue").click();
  assert.equal(await getStat(other, "Steps"), stepCount);
});

/** Types the answer to the confirmation's product, and confirms without pressing Enter. */
async function confirmDeletion(page) {
  const [first, second] = (await findWidget(page, "delete-answer").textContent()).match(/\d+/g);
  await findInput(page, "delete-answer").pressSequentially(String(first * second));
  await findWidget(page, "confirm-delete").click({ delay: 120 });
  await findWidget(page, "confirm-delete").waitFor({ state: "detached" });
}

test("each profile continues its own game after a reload, and deleting one leaves the other's", async () => {
  const page = await openPage(MAZE);
  const stepCount = await takeSteps(page);
  await setRoute(page, "profiles");
  await clickWidget(page, "profile-add");
  await findInput(page, "profile-name").pressSequentially("Ada");
  await page.locator('[data-id^="profile-play:"]').click({ delay: 120 });
  await setRoute(page, "");
  await reloadApp(page);
  assert.match(await findWidget(page, "play:maze").textContent(), /Play/);

  await clickWidget(page, "profiles");
  await page.locator(".card", { hasText: "Ada" }).locator('[data-id^="profile-edit:"]').click();
  await page.locator('[data-id^="delete:profile:"]').click();
  await confirmDeletion(page);
  await setRoute(page, "maze");
  assert.deepEqual([await getRoute(page), await getStat(page, "Steps")], [MAZE, stepCount]);
});

test("persistent storage is requested after the first win, and not before", async () => {
  const initScript = () => navigator.storage && (navigator.storage.persist = async () => (window.isPersistRequested = true));
  const page = await openPage("slide?size=2x2&seed=1", { initScript });
  assert.equal(await page.evaluate(() => window.isPersistRequested), undefined);
  await winPuzzle(page);
  assert.equal(await page.evaluate(() => window.isPersistRequested), true);
});

test("only an iPhone or an iPad is told what installing does to saves", async () => {
  for (const [platform, hasTouch, expected] of [["iPhone", true, true], ["Macintosh", true, true], ["Macintosh", false, false], ["Android", true, false]]) {
    const page = await openPage("", { userAgent: `Mozilla/5.0 (${platform})`, hasTouch });
    await clickWidget(page, "settings");
    assert.equal(/Home Screen/i.test(await page.locator("#dialog").textContent()), expected, `${platform}, hasTouch: ${hasTouch}`);
  }
});

test("an invalid link is reported once, and is not stored", async () => {
  const page = await openPage("maze?size=20000x20000&seed=<b>1");
  assert.match(await page.locator("#notice").textContent(), /Seed must be a whole number.*“<b>1”/);
  await reloadApp(page);
  await waitForRender(page);
  assert.equal(await page.locator("#notice").textContent(), "");
  assert.match(await getRoute(page), /^maze\?size=20x20/);
});
