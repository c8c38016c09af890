/**
 * Draws one turn of a duel in the league report.
 * @param {{arenas: string[][], tailIndices: number[]}} sharedData
 * @param {{arenaIndex: number, trails: string[], deathTurns: (number | null)[]}} frames
 * @param {number} turn
 */
globalThis.drawFrame = ({ arenas, tailIndices }, { arenaIndex, trails, deathTurns }, turn) => {
  document.getElementById("board").setAttribute("viewBox", arenas[arenaIndex][0]);
  document.getElementById("field").setAttribute("d", arenas[arenaIndex][1]);
  document.querySelectorAll("#blue, #red").forEach((snake, side) => {
    const body = trails[side].split(" ").slice(tailIndices[turn], turn + 1);
    // A polyline needs two points, even for a snake of one cell.
    for (const line of snake.children) line.setAttribute("points", [body[0], ...body].join(" "));
    snake.classList.toggle("dead", turn === deathTurns[side]);
  });
};
