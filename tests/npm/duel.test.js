import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CASES, NO_CASES, ROOT, loadLibrary } from "../support/paths.js";

const { Duel } = await loadLibrary();

test("ids generate the same arenas as the native library", () => {
  const duels = ["standard", "labyrinth", "botzone"].map((preset) => new Duel({ preset, seed: 42 }));
  const text = duels.flatMap((duel) => [duel.id, ...new Duel(duel.id).rows, ""].join("\n")).join("");
  assert.equal(text, readFileSync(`${ROOT}/crates/duel/tests/it/arenas.txt`, "utf8"));
});

test("play advances a duel to its end", () => {
  const duel = new Duel({ size: 5, walls: 0 });
  assert.deepEqual([duel.safeMoves("blue"), duel.score], [["up", "right"], null]);
  duel.play("up", "left");
  assert.deepEqual(duel.body("red"), [{ x: 3, y: 1 }, { x: 2, y: 1 }]);
  assert.deepEqual(JSON.parse(duel.botzoneInput("blue")).responses, [{ direction: 2 }]);
  duel.play("up", "up");
  assert.deepEqual([duel.turns, duel.score, duel.deaths], [2, [2, 0], [null, "wall"]]);
  assert.throws(() => duel.play("up", "up"), /ended on turn 2/);
});

test("the champion beats the beginner", () => {
  const duel = new Duel({ seed: 1 });
  while (!duel.score) duel.play(duel.think("blue", { level: "beginner" }), duel.think("red", { time: 3 }));
  assert.deepEqual(duel.score, [0, 2]);
});

test("judge matches Botzone's scores", { skip: NO_CASES }, () => {
  for (const line of readFileSync(`${CASES}/duel/games.jsonl`, "utf8").trim().split("\n")) {
    assert.deepEqual(Duel.judge(line), JSON.parse(line).score);
  }
});

test("an invalid argument throws an Error and leaves the duel usable", () => {
  const duel = new Duel({ walls: 0 });
  for (const [invalidCall, message] of [
    [() => new Duel({ walls: 21 }), /nearest count that it can is 20/],
    [() => new Duel({ size: 1000 }), /5x5 to 64x64/],
    [() => duel.play("up"), /up, right, down, left/],
    [() => duel.body(0), /blue, red/],
    [() => duel.think("red", { level: "best" }), /champion/],
    [() => duel.think("red", { time: -1 }), /time must be/],
    [() => Duel.judge({}), /JSON/],
  ]) {
    assert.throws(invalidCall, { name: "Error", message });
  }
  duel.play("up", "down");
  assert.equal(duel.turns, 1);
});
