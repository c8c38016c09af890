import assert from "node:assert/strict";
import { test } from "node:test";
import { loadLibrary, runQuadrille } from "../support/paths.js";

const { BlocksBoard, BlocksRound, blocksBenchmark } = await loadLibrary();

test("placements includes spins, and perft matches a known count", () => {
  const doubles = new BlocksBoard("####....../###...####/####.#####").placements("T").filter(({ lines }) => lines === 2);
  assert.deepEqual(doubles, [{ piece: "T", state: 2, cells: [[4, 0], [3, 1], [4, 1], [5, 1]], lines: 2, board: "####......" }]);
  assert.equal(new BlocksBoard().perft("IOLJS"), 3_497_187);
});

test("held keys repeat with the round's handling", () => {
  const round = new BlocksRound({ mode: "sprint", seed: 42, das: 50, arr: 0 });
  assert.deepEqual([round.id, round.state.next.join("")], ["blocks?mode=sprint&seed=42", "LSTZO"]);
  round.act("press-left");
  round.wait(50);
  assert.equal(round.state.falling.cells[0][0], 0);
  assert.equal(round.act("left"), false);
});

test("the bot's sprint verifies natively", () => {
  const round = new BlocksRound("blocks?mode=sprint&seed=7");
  while (!round.state.ending) {
    round.wait(300);
    round.suggest().forEach((action) => round.act(action));
  }
  const { stats } = JSON.parse(runQuadrille(["replay", "--json"], round.replay()));
  assert.deepEqual([round.state.ending, round.state.score], ["goal", stats.score]);
  assert.equal(JSON.parse(round.replay()).data.assisted, true);
});

test("blocksBenchmark matches the native command", () => {
  for (const [player, height] of [["dt10", 7], ["best", 5], ["best", 14]]) {
    const native = JSON.parse(runQuadrille(`blocks bot --json --seed 1 --games 3 --pieces 400 --player ${player} --height ${height}`.split(" ")));
    const { meanLines, pieces } = blocksBenchmark({ player, height, games: 3, pieces: 400, seed: 1 });
    assert.deepEqual([meanLines, pieces], [native.mean_lines, native.pieces]);
  }
});

test("an invalid argument throws an Error and leaves the module usable", () => {
  const round = new BlocksRound();
  for (const [invalidCall, message] of [
    [() => new BlocksBoard("###"), /has 3 squares/],
    [() => new BlocksBoard().placements("TT"), /is not a piece/],
    [() => new BlocksBoard().perft(""), /from 1 to 10 pieces/],
    [() => new BlocksRound({ mode: "fast" }), /one of marathon/],
    [() => round.wait(-1), /from 0 to 86400000/],
    [() => round.act(null), /one of left, right/],
    [() => blocksBenchmark({ height: 2.5 }), /from 4 to 30/],
    [() => blocksBenchmark({ seed: "x" }), /seed must be/],
  ]) {
    assert.throws(invalidCall, { name: "Error", message });
  }
  assert.equal(round.act("drop"), true);
});
