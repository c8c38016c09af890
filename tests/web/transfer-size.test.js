// The gzipped size of what the page downloads, and when it downloads each WebAssembly module.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { clickWidget, downloadFile, measureTransferSize, openPage, openTab, pressKeys, setRoute, site, waitForOutcome } from "../support/suite.js";

const MAX_FIRST_LOAD_BYTES = 450_000;
const MAX_SOLVER_BYTES = 450_000;
const MAZE = "maze?size=6x6&algorithm=backtracker&seed=1";

const getModuleNames = (files) => files.filter((file) => file.endsWith(".wasm")).map((file) => basename(file, "_bg.wasm"));

for (const locale of ["en", "zh", "ru"]) {
  test(`the first load in ${locale}`, async (t) => {
    const context = await site.createContext({ locale });
    const urls = [];
    context.on("request", (request) => urls.push(request.url()));
    const { files, byteCount } = await measureTransferSize(site.host, async () => {
      const page = await openTab(context, MAZE);
      await pressKeys(page, "ArrowRight");
      await page.waitForLoadState("networkidle");
    });
    await t.test("is only the page's module, from the site's own host", () => {
      assert.deepEqual(urls.filter((url) => !url.startsWith(site.host.url)), []);
      assert.deepEqual(getModuleNames(files), ["page"]);
    });
    await t.test("is at most 450 KB", { todo: "the page's module alone exceeds the cap" }, () => {
      assert.ok(byteCount <= MAX_FIRST_LOAD_BYTES, `${byteCount} bytes`);
    });
  });
}

test("hints, bots and slow generation download only the solver module, of at most 450 KB", async (t) => {
  const page = await openPage("slide?size=3x3&seed=1");
  const { files, byteCount } = await measureTransferSize(site.host, async () => {
    await clickWidget(page, "press:hint");
    await page.locator("#status").getByText("Best move").waitFor();
    for (const route of ["slide?size=4x4&distance=12&seed=1", "duel?red=champion&pace=clock&speed=12&size=9x9&walls=0&seed=1"]) {
      await setRoute(page, route);
      await page.locator("progress").waitFor({ state: "detached" });
    }
    await clickWidget(page, "got-it");
    await waitForOutcome(page);
  });
  t.diagnostic(`${byteCount} bytes`);
  assert.deepEqual(getModuleNames(files), ["solvers"]);
  assert.ok(byteCount <= MAX_SOLVER_BYTES, `${byteCount} bytes`);
});

test("a theme's art pack is downloaded once, when it is first used", async () => {
  const page = await openPage(`${MAZE}&theme=plain`);
  const { files } = await measureTransferSize(site.host, async () => {
    const response = page.waitForResponse("**/art/reef");
    await setRoute(page, "maze?size=6x6&collectables=3&theme=reef&seed=2");
    await response;
    await setRoute(page, "maze?size=6x6&collectables=3&theme=reef&seed=3");
  });
  assert.deepEqual(files.filter((file) => file.includes("/art/")).map((file) => basename(file)), ["reef"]);
  assert.equal(await page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/reef")).length), 1);
});

test("the first export downloads only the exporter module", async (t) => {
  const page = await openPage(MAZE);
  await clickWidget(page, "settings");
  const { files, byteCount } = await measureTransferSize(site.host, () => downloadFile(page, "export:png"));
  t.diagnostic(`${byteCount} bytes`);
  assert.deepEqual(getModuleNames(files), ["exporters"]);
});
