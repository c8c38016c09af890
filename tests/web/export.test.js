// Maze exports and booklets, downloaded from the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SITE, clickWidget, createTempDirectory, downloadFile, expandDisclosures, findInput, openPage, runQuadrille, waitForApp } from "../support/suite.js";

const runProgram = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
const extractText = (pdf) => runProgram("pdftotext", "-raw", pdf.path, "-");

async function fillField(page, name, text) {
  await expandDisclosures(page);
  const input = findInput(page, `set:book:${name}`);
  await input.fill(text);
  await input.blur();
}

/** Renders the first page at 150 dpi, and returns the path of the PGM file. */
function renderFirstPage(pdf) {
  const stem = join(createTempDirectory(), "page");
  runProgram("pdftoppm", "-gray", "-r", "150", "-l", "1", "-singlefile", pdf.path, stem);
  return `${stem}.pgm`;
}

/** Returns the fraction of dark pixels in the title's area. */
function measureTitleCoverage(pdf) {
  const area = ["-x", "80", "-y", "80", "-W", "180", "-H", "60"];
  const pixels = execFileSync("pdftoppm", ["-gray", "-r", "150", "-l", "1", ...area, pdf.path]).subarray(-180 * 60);
  return pixels.filter((shade) => shade < 128).length / pixels.length;
}

test("the page's exports are byte-identical to the command's", async () => {
  const id = "maze?size=20x20&algorithm=backtracker&seed=42";
  const page = await openPage(`${id}&theme=plain`);
  await clickWidget(page, "settings");
  const directory = createTempDirectory();
  for (const format of ["png", "svg", "json", "csv", "txt"]) {
    const file = await downloadFile(page, `export:${format}`);
    runQuadrille(["maze", id, "-o", join(directory, file.name)]);
    assert.equal(file.name, `maze-41x41.${format}`);
    assert.ok(file.bytes.equals(readFileSync(join(directory, file.name))), format);
  }
});

test("one click prints 30 mazes on the locale's paper size, with no QR code for a loopback URL", async () => {
  const page = await openPage("", { locale: "en-US" });
  await clickWidget(page, "open:book");
  const pdf = await downloadFile(page, "download-pdf");
  assert.equal(pdf.name, "mazes.pdf");
  assert.match(runProgram("pdfinfo", pdf.path), /Pages: +18\n[^]*letter/);
  assert.equal(extractText(pdf).match(/Page \d+ · Level \d+/g).length, 30);
  assert.throws(() => runProgram("zbarimg", "-q", "--nodbus", renderFirstPage(pdf)), { status: 4 }, "zbarimg must find no QR code");
});

test("the browser draws a Chinese title and names, and a missing glyph is reported", async () => {
  const page = await openPage("book", { locale: "zh-CN" });
  await fillField(page, "title", "三年级的迷宫");
  await fillField(page, "names", "李雷\nБорис");
  const pdf = await downloadFile(page, "download-pdf");
  for (const text of ["三年级的迷宫", "李雷", "Борис", "答案"]) assert.ok(extractText(pdf).includes(text), text);
  const coverage = measureTitleCoverage(pdf);
  assert.ok(coverage > 0.15 && coverage < 0.5, `title coverage is ${coverage}`);

  await fillField(page, "title", "迷\u{10ff00}");
  await page.getByText("U+10FF00").first().waitFor();
});

test("a QR code printed from a public URL opens its maze on that site", async () => {
  const siteUrl = "https://school.example/games/";
  const page = await openPage("");
  await page.context().route(`${siteUrl}**`, (route) => {
    const path = new URL(route.request().url()).pathname.replace("/games/", "");
    return route.fulfill({ path: join(SITE, path || "index.html") });
  });
  await page.goto(`${siteUrl}#book`);
  await waitForApp(page);
  await fillField(page, "count", "1");
  // Only a plain booklet's key has the ids, which wrap.
  await findInput(page, "set:book:theme").selectOption("plain");
  const pdf = await downloadFile(page, "download-pdf");
  const link = runProgram("zbarimg", "-q", "--raw", "--nodbus", renderFirstPage(pdf)).trim();
  assert.equal(link, `${siteUrl}#${extractText(pdf).match(/maze\?.*?seed=\d+/s)[0].replace(/\s/g, "")}`);

  await page.goto(link);
  await clickWidget(page, "got-it");
  await clickWidget(page, "settings");
  assert.equal(`${(await downloadFile(page, "export:txt")).bytes}`, runQuadrille(["maze", link]));
});
