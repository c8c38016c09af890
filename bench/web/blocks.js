// Falling blocks through the npm package.

import { loadLibrary } from "../../tests/support/paths.js";
import { measureBestTime, reportRow } from "./harness.js";

const { BlocksBoard, blocksBenchmark } = await loadLibrary();

reportRow("perft IOLJSZ, one thread", "npm", measureBestTime(() => new BlocksBoard().perft("IOLJSZ")) / 1000, "s");
for (const [name, player, pieces] of [["DT-10", "dt10", 50_000], ["best", "best", 1000]]) {
  const options = { player, games: 20, pieces, seed: Date.now() };
  reportRow(`${name} on 10x10`, "npm", (1000 * blocksBenchmark(options).pieces) / measureBestTime(() => blocksBenchmark(options)), "pieces/s");
}
