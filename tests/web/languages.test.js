// Every screen in every language: no text is untranslated, clipped or broken in mid-word.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { visitEveryScreen } from "../support/screens.js";
import { DESKTOP, PHONE, SITE, openPage } from "../support/suite.js";

const APP_DIRECTORY = join(SITE, readdirSync(SITE).find((name) => name.startsWith("app-")));
const MESSAGE_KEYS = new Set(readFileSync(join(APP_DIRECTORY, "locales/en.ftl"), "utf8").match(/^\w+-[\w-]+(?= =)/gm));
/** The Latin words that Chinese and Russian text may contain, besides abbreviations in capitals: names and key legends. */
const UNTRANSLATED_NAMES = /^([Qq]uadrille|English|Botzone|Tiled|Letter|Safari|iPhone|iPad|Ctrl|Shift|Enter|Tab|Alt|Esc|Backspace|Num|save|txt)$/;
/** The names and the address that the artwork's licence requires verbatim. */
const CREDIT_NAMES = /Twemoji|Twitter, Inc\.|creativecommons\.org\/licenses\/by\/4\.0/g;

/** Returns every string that a user sees or hears. Runs in the page. */
function collectTexts() {
  const elements = [...document.querySelectorAll("body *:not(noscript, [hidden], [hidden] *)")];
  const texts = elements.flatMap((element) => [element.children.length ? "" : element.textContent, element.title, element.ariaLabel]);
  return [document.title, ...texts].filter(Boolean);
}

/** Describes each visible text that is cut off, overflows its control or wraps inside a word. Runs in the page. */
function findClippedTexts() {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true });
  for (const select of [...root.querySelectorAll("select")].filter(isVisible)) {
    const unconstrained = root.appendChild(select.cloneNode(true));
    Object.assign(unconstrained.style, { position: "fixed", width: "auto", font: getComputedStyle(select).font });
    if (unconstrained.offsetWidth > select.offsetWidth + 1) faults.push(`select: ${select.textContent}`);
    unconstrained.remove();
  }
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    // Text in a box of one pixel is for screen readers.
    if (!isVisible(parent) || parent.closest("#announcer, select") || [parent, parent.parentElement].some((box) => box.offsetWidth <= 1)) continue;
    const bounds = parent.closest("button, label, figure, h1, #status, #stats > *, #notice, #card, dialog, body").getBoundingClientRect();
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\d]+|\S/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()].filter((rect) => rect.width > 0);
      const isOutside = (rect) => rect.left < Math.max(0, bounds.left) - 1 || rect.right > Math.min(innerWidth, bounds.right) + 1;
      const isBelow = (rect) => parent.id === "status" && rect.top + rect.height / 2 > bounds.bottom;
      if (rects.length > 1 || rects.some(isOutside) || rects.some(isBelow)) faults.push(`"${word}" in "${node.data}"`);
    }
  }
  return faults;
}

function isUntranslated(text, locale) {
  if (text.split(/[^\w-]+/).some((word) => MESSAGE_KEYS.has(word)) || /[{}]/.test(text)) return true;
  return locale !== "en" && (text.replace(CREDIT_NAMES, "").match(/[A-Za-z][a-z]{2,}\w*|i[A-Z]\w+/g) ?? []).some((word) => !UNTRANSLATED_NAMES.test(word));
}

for (const [locale, options] of [
  ["en", PHONE],
  ["zh", PHONE],
  ["ru", PHONE],
  ["ru", { ...PHONE, viewport: { width: 390, height: 844 } }],
  ["ru", { ...PHONE, viewport: { width: 844, height: 390 } }],
  ["ru", DESKTOP],
]) {
  test(`every screen in ${locale} at ${options.viewport.width} px is translated and unclipped`, async () => {
    const page = await openPage("", { ...options, locale, reducedMotion: "reduce" });
    const screenNamesByFault = new Map();
    await visitEveryScreen(page, async (screenName) => {
      const untranslated = (await page.evaluate(collectTexts)).filter((text) => isUntranslated(text, locale));
      const faults = [...untranslated.map((text) => `untranslated: ${text}`), ...(await page.evaluate(findClippedTexts))];
      for (const fault of faults) screenNamesByFault.getOrInsert(fault, screenName);
    });
    assert.deepEqual(Object.fromEntries(screenNamesByFault), {});
  });
}
