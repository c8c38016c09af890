// Shares one browser among the tests of a file. A test fails if a page throws an uncaught exception.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { SITE } from "./paths.js";
import { startSite } from "./site.js";

export * from "./page.js";
export * from "./paths.js";
export * from "./site.js";

export const site = await startSite();
export const { openPage, openTab } = site;

afterEach(async () => {
  await Promise.all(site.browser.contexts().map((context) => context.close()));
  site.host.directory = SITE;
  assert.deepEqual(site.errors.splice(0), []);
});
after(site.close);
