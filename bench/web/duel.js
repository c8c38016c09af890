// The snake duel through the npm package.

import { loadLibrary } from "../../tests/support/paths.js";
import { measureBestTime, reportRow } from "./harness.js";

const { Duel } = await loadLibrary();
for (const [work, options, count, target] of [
  ["13x13 arena with 80 walls", { preset: "labyrinth" }, 10_000, { at_most: 0.04 }],
  ["64x64 arena with 2400 walls", { size: 64, walls: 2400 }, 500],
]) {
  reportRow(work, "npm", measureBestTime(() => Array.from({ length: count }, () => new Duel(options).free())) / count, "ms", target);
}
