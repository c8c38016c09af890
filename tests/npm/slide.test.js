import assert from "node:assert/strict";
import { test } from "node:test";
import { loadLibrary } from "../support/paths.js";

const { SlideBoard } = await loadLibrary();

test("ids generate the same boards as the native build", () => {
  assert.equal(`${SlideBoard.deal("slide?size=3x3&seed=42")}`, "7 6 0/4 8 3/5 1 2");
  assert.equal(`${SlideBoard.deal({ size: 4, distance: 55, seed: 1 })}`, "14 7 12 6/8 11 2 13/5 1 9 3/0 4 10 15");
});

test("solve reaches the goal, and is optimal only on small boards", () => {
  for (const [size, optimal] of [["4x3", true], ["6x5", false]]) {
    const board = SlideBoard.deal({ size, seed: 1 });
    const solution = board.solve({ time: 10 });
    board.slide(solution.moves);
    assert.deepEqual([board.solved, solution.optimal], [true, optimal]);
  }
});

test("the constructor parses text or a list", () => {
  const board = new SlideBoard(Uint8Array.of(1, 2, 3, 0, 4, 5), "3x2");
  assert.deepEqual([board.width, board.height, ...board.tiles], [3, 2, 1, 2, 3, 0, 4, 5]);
  assert.deepEqual(board.solve(), { moves: "L2", length: 2, optimal: true });
  for (const typed of ["123456708", "3\n1 2 3\n4 5 6\n7 - 8", [1, 2, 3, 4, 5, 6, 7, null, 8], [1, 2, 3, 4, 5, 6, 7, 9, 8]]) {
    assert.equal(`${new SlideBoard(typed)}`, "1 2 3/4 5 6/7 0 8");
  }
  assert.equal(new SlideBoard("1 0/2 3").solve({ goal: "blank-first" }).moves, "R");
});

test("invalid arguments throw an Error, which leaves the board usable", () => {
  const board = new SlideBoard([1, 2, 0, 3]);
  for (const [call, message] of [
    [() => new SlideBoard(), /not a tile/],
    [() => new SlideBoard([1, 1, 2, 0]), /repeated/],
    [() => new SlideBoard("2 1/3 0").solve(), /cannot be solved/],
    [() => SlideBoard.deal({ size: 11 }), /2x2 to 10x10/],
    [() => SlideBoard.deal({ distance: 6, size: 5 }), /up to 16 squares/],
    [() => board.slide("L2"), /Move 2/],
    [() => board.slide(7), /not a move/],
    [() => board.solve({ time: -1 }), /time/],
    [() => board.solve({ goal: "home" }), /blank-first/],
  ]) {
    assert.throws(call, (error) => error instanceof Error && message.test(error.message), `${call}`);
  }
  assert.equal(board.solve().moves, "L");
});
