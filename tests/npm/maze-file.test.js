import assert from "node:assert/strict";
import { test } from "node:test";
import { loadLibrary } from "../support/paths.js";

const { exportMaze, solveMaze } = await loadLibrary();

test("solveMaze solves text, and reads back its own PNG", () => {
  const route = solveMaze("#######\nS.#...#\n#.#.#.#\n#...#.E\n#######");
  assert.deepEqual([route.steps, route.width, route.height, route.unit], [12, 7, 5, "tiles"]);
  assert.deepEqual(Array.from(route.points.slice(0, 4)), [0, 1, 1, 1]);
  assert.deepEqual(solveMaze(route.draw("png")).points, route.points);
});

test("solveMaze returns undefined without a path, and accepts endpoints", () => {
  assert.equal(solveMaze("S#.\n.#E"), undefined);
  assert.equal(solveMaze("S#.\n.#E", { from: [2, 0] }).steps, 1);
});

test("solveMaze traces an image with no square lattice", () => {
  const png = exportMaze({ shape: "hex", size: 10, seed: 1 }, "png");
  const { unit, path } = solveMaze(png);
  assert.equal(unit, "pixels");
  const [x, y] = path.slice(8, 10);
  assert.deepEqual(Array.from(solveMaze(png, { fromPixel: [path[0], path[1]], toPixel: [x, y] }).path.slice(-2)), [x, y]);
});

test("invalid arguments throw an Error", () => {
  assert.throws(() => solveMaze("S#.\n..E", { to: "1,0" }), /inside a wall/);
  assert.throws(() => solveMaze("S#.\n..E", { walls: "blue" }), /dark, light/);
  assert.throws(() => solveMaze(new Uint8Array()), /no maze/);
  assert.throws(() => solveMaze("S.\n#E").draw("bmp"), /png, svg/);
});
