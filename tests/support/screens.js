// Navigates through every screen of the app.

import { clickWidget, expandDisclosures, findInput, getRoute, pressKeys, setRoute, waitForOutcome, waitForRender } from "./page.js";

/** For each game, keys that make a move, so that it is saved as unfinished. */
const MOVES = { maze: "ArrowRight ArrowDown", slide: "ArrowUp ArrowDown", blocks: "Space", duel: "KeyW ArrowUp" };

async function closeDialogs(page) {
  while (await page.locator("#dialog").isVisible()) await clickWidget(page, "close");
}

/** Starting from the home screen of a new profile, calls `check` with a description of each screen while it is shown. */
export async function visitEveryScreen(page, check) {
  const visit = async (...ids) => {
    for (const id of ids) await clickWidget(page, id);
    await page.locator("progress").waitFor({ state: "detached" });
    await expandDisclosures(page);
    await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
    await check(`${await getRoute(page)} after [${ids}]`);
  };
  await visit();
  await visit("settings");
  await visit("stored-data");
  await visit("delete:everything");
  await setRoute(page, "profiles");
  await visit();
  await visit("profile-add");
  for (const route of ["journey", "album", "book"]) {
    await setRoute(page, route);
    await visit();
  }
  for (const [game, keys] of Object.entries(MOVES)) {
    await visit("home", `easy:${game}`);
    await visit("got-it");
    // In a random puzzle, `keys` could be blocked or could end the game.
    await setRoute(page, `${game}?preset=easy&seed=1`);
    await pressKeys(page, `${keys} Escape`);
    await visit();
    await visit("new");
    await visit("settings");
    await visit("records");
    await closeDialogs(page);
  }

  await setRoute(page, "slide?size=2x2&seed=1");
  for (let cycle = 0; cycle < 4; cycle++) await pressKeys(page, "ArrowUp ArrowLeft ArrowDown ArrowRight");
  await waitForOutcome(page);
  await visit();
  await visit("settings", "records");
  await closeDialogs(page);
  await visit("watch");

  await setRoute(page, "maze");
  await visit("make:maze");
  await findInput(page, "set:maze:size").fill("3000");
  await page.keyboard.press("Enter");
  await waitForRender(page);
  await visit();
}
