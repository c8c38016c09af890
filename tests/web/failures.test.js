// Failed downloads and missing browser features: each is reported or retried, and none is a dead end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickMenuItem, clickWidget, downloadFile, openPage, openTab, pressKeys, reloadApp, site } from "../support/suite.js";

const abortOnce = (context, pattern) => context.route(pattern, (route) => route.abort(), { times: 1 });

for (const file of ["worker.js", "solvers.js", "solvers_bg.wasm"]) {
  test(`the duel continues after ${file} fails to load once`, async () => {
    const context = await site.createContext();
    await abortOnce(context, `**/${file}`);
    const failure = context.waitForEvent("requestfailed");
    const page = await openTab(context, "duel?red=easy&size=9x9&walls=0&seed=1");
    await clickWidget(page, "got-it");
    await pressKeys(page, "KeyW");
    await failure;
    await page.waitForFunction(() => /Turn\s*1/i.test(document.querySelector("#stats").innerText));
  });
}

test("an export whose module fails to load is reported, and succeeds on the next click", async () => {
  const page = await openPage("maze");
  await abortOnce(page.context(), "**/exporters_bg.wasm");
  await clickMenuItem(page, "export:png");
  await page.locator("#notice").getByText("Check the connection").waitFor();
  assert.equal((await downloadFile(page, "export:png")).name, "maze-41x41.png");
});

for (const file of ["app.js", "page_bg.wasm", "en.ftl"]) {
  test(`a failed load of ${file} is reported, and a reload recovers`, async () => {
    const page = await (await site.createContext()).newPage();
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await page.goto(site.host.url);
    await page.getByText("Quadrille could not start").waitFor();
    await page.unrouteAll();
    await reloadApp(page);
    assert.equal(await page.getByText("Quadrille could not start").isVisible(), false);
  });
}

test("a browser without WebAssembly is told so in each language", async () => {
  const page = await (await site.createContext()).newPage();
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.host.url);
  for (const text of ["needs WebAssembly", "需要 WebAssembly", "нужен WebAssembly"]) await page.getByText(text).waitFor();
});
