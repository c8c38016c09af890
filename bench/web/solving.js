// Solving maze files through the npm package, with the files that the command's benchmark wrote.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, loadLibrary } from "../../tests/support/paths.js";
import { measureBestTime, reportRow } from "./harness.js";

const { solveMaze } = await loadLibrary();
for (const [file, work] of [
  ["usual.png", "png of --size 1000x1000 --scale 1"],
  ["enlarged.png", "png of --size 1000x1000 --scale 10"],
  ["usual.txt", "txt of --size 1000x1000"],
  ["photo.jpg", "jpg of --size 100x100 --scale 10"],
]) {
  const bytes = readFileSync(join(ROOT, "target/bench", file));
  reportRow(`maze solve, ${work}`, "npm", measureBestTime(() => solveMaze(bytes).free()), "ms");
}
