// Offline use and updates, through the service worker.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SITE, clickMenuItem, clickWidget, createTempDirectory, downloadFile, getStat, openPage, openTab, pressKeys, reloadApp, site } from "../support/suite.js";

const MAZE = "maze?size=6x6&algorithm=backtracker&seed=1";

async function openInstalledPage(route) {
  const page = await openPage(route, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** Copies the site under another version's directory name. */
function createNextVersion() {
  const directory = createTempDirectory();
  cpSync(SITE, directory, { recursive: true });
  const app = readdirSync(directory).find((name) => name.startsWith("app-"));
  renameSync(join(directory, app), join(directory, "app-next"));
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(join(directory, name), readFileSync(join(directory, name), "utf8").replaceAll(app, "app-next"));
  }
  return directory;
}

const getLoadedVersions = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? []))]);

test("after one visit it is installable, and plays, solves and exports offline", async () => {
  const context = (await openInstalledPage("")).context();
  const { errors } = await (await context.newCDPSession(context.pages()[0])).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  site.host.directory = createTempDirectory();
  await context.setOffline(true);
  const page = await openTab(context, "slide?size=3x3&seed=1");
  await clickMenuItem(page, "press:solve");
  await page.locator('#card [data-id="again"]').waitFor();
  await clickWidget(page, "home");
  await clickWidget(page, "open:book");
  assert.equal((await downloadFile(page, "download-pdf")).bytes.toString("latin1", 0, 5), "%PDF-");
});

test("an update does not affect an open game, and a reload applies all of it", async () => {
  const page = await openInstalledPage(MAZE);
  await pressKeys(page, "ArrowRight ArrowDown");
  const [stepCount, oldVersions] = [await getStat(page, "Steps"), await getLoadedVersions(page)];

  site.host.directory = createNextVersion();
  const controllerChanged = page.evaluate(() => new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve())));
  const other = await openTab(page.context(), "");
  await controllerChanged;
  await reloadApp(other);
  assert.deepEqual(await getLoadedVersions(other), ["app-next"]);

  // The oldVersions page starts its worker only now, from files that the host no longer has.
  await clickWidget(page, "settings");
  assert.equal((await downloadFile(page, "export:png")).name, "maze-13x13.png");
  assert.deepEqual(await getLoadedVersions(page), oldVersions);
  await reloadApp(page);
  assert.deepEqual([await getLoadedVersions(page), await getStat(page, "Steps")], [["app-next"], stepCount]);
  await page.evaluate(async () => {
    while ((await caches.keys()).length > 1) await new Promise((resolve) => setTimeout(resolve, 100));
  });
});
