import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, loadLibrary } from "../support/paths.js";

const { Cell, Maze } = await loadLibrary();

test("Maze matches the interface of the common wasm-pack example", () => {
  const maze = new Maze(40, 21);
  assert.deepEqual([maze.get_dimensions(), maze.width, maze.height], [[41, 21], 41, 21]);
  assert.deepEqual([maze.get_start(), maze.get_end()], [[1, 0], [19, 40]]);
  assert.deepEqual([Cell.Wall, Cell.Path, Cell.Start, Cell.End], [0, 1, 2, 3]);
  const cells = (positions) => positions.map(([row, column]) => maze.get_cell(row, column));
  assert.deepEqual(cells([[0, 0], [1, 1], [1, 0], [19, 40]]), [0, 1, 2, 3]);
  assert.deepEqual(cells([[21, 0], [0, 41], [-1, 0], [0.5, 0], [NaN, 0]]), Array(5).fill(undefined));
  assert.notEqual(new Maze(41, 41).id, new Maze(41, 41).id);
});

test("options determine the id, the tiles and the solution", () => {
  const maze = new Maze(21, 11, { seed: 7, algorithm: "prim", from: [3, 2] });
  assert.equal(maze.id, "maze?size=10x5&algorithm=prim&from=3,2&seed=7");
  const [tiles, solution] = [maze.tiles(), [...maze.solution()]];
  assert.deepEqual(Maze.from(maze.id).tiles(), tiles);
  assert.ok(tiles.every((tile, index) => tile === maze.get_cell(Math.floor(index / 21), index % 21)));
  assert.deepEqual([...solution.slice(0, 2), ...solution.slice(-2)], [3, 2, 9, 4]);
  assert.equal(String(maze).split("\n")[5].slice(14, 16), "S ");
  assert.equal(Maze.from({ shape: "circle", level: 6 }).grade().level, 6);
});

test("items are listed in the order of the solution", () => {
  const maze = Maze.from({ size: "9x1", from: [3, 0], keys: 1, seed: 1 });
  assert.deepEqual(maze.items(), [{ kind: "key", at: [0, 0], number: 0 }, { kind: "door", at: [5, 0], number: 0 }]);
  assert.equal(maze.grade().steps, 11);
});

test("text and images are accepted as masks", () => {
  const name = Maze.from({ text: "Аня" });
  assert.ok(name.width > name.height && name.tiles().every((tile) => tile <= Cell.End));
  assert.deepEqual(Maze.from(name.id).tiles(), name.tiles());
  assert.match(Maze.from({ size: 30 }, readFileSync(join(ROOT, "web/root/icon-192.png"))).id, /mask=picture&bits=/);
});

test("ids generate the same mazes as the native build", () => {
  for (const line of readFileSync(join(ROOT, "crates/maze/tests/golden.tsv"), "utf8").trim().split(/\r?\n/)) {
    const id = line.split("\t")[0];
    const maze = Maze.from(id);
    // A circle's rings have more cells than its diameter.
    const [columns, rows] = [id.includes("circle") ? 2 * maze.width : maze.width >> 1, maze.height >> 1];
    let digest = 0;
    for (let index = 0; index < columns * rows; index++) {
      for (const [x, y] of maze.neighbours(index % columns, Math.floor(index / columns))) {
        digest = (Math.imul(digest, 31) + x * 1009 + y) >>> 0;
      }
    }
    const { steps, difficulty } = maze.grade();
    assert.equal([maze.id, digest, steps, difficulty].join("\t"), line);
  }
});

test("invalid arguments throw a descriptive Error and leave the module usable", () => {
  for (const [call, message] of [
    [() => new Maze(0, 5), /width must be a whole number from 2 to/],
    [() => new Maze(5, -3), /height must be/],
    [() => new Maze("abc", 5), /width must be/],
    [() => new Maze(1e9, 1e9), /width must be/],
    [() => new Maze(30_001, 30_001), /too large/],
    [() => new Maze(9, 9, { colour: 1 }), /no setting/],
    [() => new Maze(9, 9, { to: [4, 0] }), /to must be a cell from 0,0 to 3,3/],
    [() => new Maze(9, 9, { level: 3 }), /tiles=9x9 cannot be combined with level=3/],
    [() => new Maze(9, 9, { size: 7 }), /size=7x7 cannot be combined with tiles=9x9/],
    [() => Maze.from({ text: "Anna", mask: "heart" }), /text=Anna cannot be combined with mask=heart/],
    [() => Maze.from({ mask: "heart" }, new Uint8Array(9)), /picture cannot be combined with mask=heart/],
    [() => Maze.from("slide?seed=1"), /slide/],
    [() => Maze.from({}, new Uint8Array(9)), /picture|photo/i],
    [() => Maze.from({ shape: "hex" }).tiles(), /square cells/],
  ]) {
    assert.throws(call, { name: "Error", message });
  }
  assert.equal(new Maze(5, 5).tiles().length, 25);
});
