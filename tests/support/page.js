// Operates and inspects the app in a Playwright page.

import { readFile } from "node:fs/promises";

/** Waits until the app has rendered, after a load or a reload. */
export async function waitForApp(page) {
  await page.locator("#header h1").waitFor();
  await waitForRender(page);
}

export async function reloadApp(page) {
  await page.reload();
  await waitForApp(page);
}

/** Waits until every event so far has been rendered. */
export const waitForRender = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Locates the widget `id`, preferring the one in the dialog or the card if there are several. */
export const findWidget = (page, id) =>
  page.locator(`:is(#dialog, #card) [data-id="${id}"], body:not(:has(:is(#dialog, #card) [data-id="${id}"])) [data-id="${id}"]`).first();

/** Locates the form control inside the widget `id`. */
export const findInput = (page, id) => findWidget(page, id).locator("input, select, textarea");

export async function clickWidget(page, id) {
  await findWidget(page, id).click();
  await waitForRender(page);
}

/** Clicks the widget `id` of the settings dialog, which holds the controls that a play screen has no space for. */
export async function clickMenuItem(page, id) {
  await clickWidget(page, "settings");
  await clickWidget(page, id);
}

/** Presses each of the space-separated `keys`. */
export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await waitForRender(page);
}

export const expandDisclosures = (page) => page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));

/** Changes a setting of the open game in the settings dialog. */
export async function changeSetting(page, game, name, value) {
  await clickWidget(page, "settings");
  const input = findInput(page, `set:${game}:${name}`);
  const type = await input.evaluate((element) => element.type);
  if (type === "select-one") await input.selectOption(value);
  else if (type === "checkbox") await input.setChecked(value === "on");
  else await input.fill(value).then(() => input.blur());
  await clickWidget(page, "close");
}

/** Returns the value of the statistic labelled `name`. */
export async function getStat(page, name) {
  await waitForRender(page);
  return page.locator("#stats div", { has: page.getByText(name, { exact: true }) }).locator("dd").textContent();
}

export const getRoute = (page) => page.evaluate(() => location.hash.slice(1));

/** Follows a link to `route` without reloading. */
export async function setRoute(page, route) {
  await page.evaluate((hash) => (location.hash = hash), route);
  await waitForRender(page);
}

/** Waits for the game to end, and returns the outcome's headline. */
export async function waitForOutcome(page) {
  await page.locator('#card :is([data-id="again"], [data-id="retry-stage"])').waitFor();
  return page.locator("#card h2").textContent();
}

/** Clicks the widget `id` with Playwright's `clickOptions`, and returns the file that the page downloads. */
export async function downloadFile(page, id, clickOptions) {
  const [download] = await Promise.all([page.waitForEvent("download"), findWidget(page, id).click(clickOptions)]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

/** Selects `file`, a path or `{ name, mimeType, buffer }`, in the file picker `id`. */
export const uploadFile = (page, id, file) => findInput(page, id).setInputFiles(file);

/** Drags a touch through `points`, each `{ x, y }` in page coordinates, or an array of those for several fingers. */
export async function swipeThrough(page, points) {
  const session = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point].flat() });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
  await waitForRender(page);
}
