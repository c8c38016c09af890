import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createTempDirectory, loadLibrary, runQuadrille } from "../support/paths.js";

const { exportMaze, makeBooklet, printSlide } = await loadLibrary();

/** Returns the file that the command writes for `args`. */
function readCommandOutput(name, args) {
  const path = join(createTempDirectory(), name);
  runQuadrille([...args.split(" "), "-o", path]);
  return readFileSync(path);
}

test("exportMaze matches the command", () => {
  for (const format of ["txt", "png", "pbm", "svg", "json", "csv"]) {
    const file = exportMaze({ size: "9x7", seed: 3, solution: true, wall: "#008000" }, format, { printSize: 90 });
    assert.ok(readCommandOutput(`maze.${format}`, "maze --size 9x7 --seed 3 --solution --wall 008000 --print-size 90").equals(file), format);
  }
});

test("makeBooklet matches the command", () => {
  const printing = { paper: "letter", site: "https://example.org/" };
  const { pdf, mazes } = makeBooklet({ count: 8, "per-page": 4, seed: 5 }, printing);
  assert.deepEqual([mazes.length, mazes[0].level, mazes[7].level], [8, 3, 7]);
  assert.ok(readCommandOutput("book.pdf", "maze book --count 8 --per-page 4 --seed 5 --paper letter --site https://example.org/").equals(pdf));
  assert.deepEqual(makeBooklet({ names: "Ana\nБорис" }, { language: "ru" }).mazes.map(({ name }) => name), ["Ana", "Борис"]);
});

test("makeBooklet reports the columns and the skipped lines of a class list", () => {
  const { mazes, columns, skippedLines } = makeBooklet({ names: "Surname,First name\nRuiz,Ana 🌟" });
  assert.deepEqual([mazes[0].name, columns], ["Ana 🌟 Ruiz", ["First name", "Surname"]]);
  assert.deepEqual(skippedLines, [{ line: 1, text: "Surname, First name" }]);
});

test("makeBooklet returns a book's cover and page numbers", () => {
  const { cover, mazes } = makeBooklet({ trim: "6x9in", count: 20, easiest: 1, hardest: 2, seed: 1 });
  assert.deepEqual([Buffer.from(cover).toString("latin1", 0, 4), mazes[0].page], ["%PDF", 4]);
});

test("printSlide returns a PNG of the board", () => {
  const png = Buffer.from(printSlide(exportMaze({ size: 5 }, "png"), "png", { size: "4x2" }));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1800, 900]);
});

test("invalid input throws an Error and leaves the module usable", () => {
  for (const [call, message] of [
    [() => exportMaze({}, "doc"), /txt, png/],
    [() => exportMaze({}), /txt, png/],
    [() => exportMaze({ size: 20000 }, "csv"), /8001x8001/],
    [() => exportMaze({}, "pdf", { paper: "a3" }), /a4, letter/],
    [() => exportMaze({}, "png", { printSize: -1 }), /10 to 10000/],
    [() => exportMaze({}, "png", { dpi: 300 }), /printSize/],
    [() => makeBooklet({ count: 0 }), /1 to 500/],
    [() => makeBooklet({ title: "迷宫" }), /U\+8FF7/],
    [() => makeBooklet({}, { font: "Arial" }), /TrueType/],
    [() => printSlide("photo.jpg", "pdf"), /not a picture/],
  ]) {
    assert.throws(call, (error) => error.constructor === Error && message.test(error.message), `${call}`);
  }
  assert.equal(Buffer.from(exportMaze({ size: 1 }, "csv")).toString(), "0,0,0\n2,1,3\n0,0,0\n");
});
