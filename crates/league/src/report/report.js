// The playback controls of the report. The game's viewer script defines `drawFrame`.

/** @param {string} id @returns {any} */
const getElement = (id) => document.getElementById(id);
const [sharedData, ...games] = JSON.parse(getElement("data").textContent);
const FRAME_INTERVAL_MS = 200;
/** @type {any} The selected game's `GameView`. */
let game;
let timer = 0;

/** @param {number} requestedTurn */
function showTurn(requestedTurn) {
  const turn = Math.max(0, Math.min(requestedTurn, game.turnCount));
  drawFrame(sharedData, game.frames, turn);
  getElement("turn").value = turn;
  getElement("count").value = `${turn} / ${game.turnCount}`;
  if (turn === game.turnCount) setPlaying(false);
}

/** @param {number} offset */
const seekBy = (offset) => showTurn(getElement("turn").valueAsNumber + offset);

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  clearInterval(timer);
  if (isPlaying && getElement("turn").valueAsNumber === game.turnCount) showTurn(0);
  timer = isPlaying ? setInterval(seekBy, FRAME_INTERVAL_MS, 1) : 0;
  getElement("play").ariaPressed = String(isPlaying);
}

/**
 * Makes the link download `text`. A link to a `file:` URL would display the file instead.
 * @param {string} fileName
 * @param {string | null} text
 */
function offerReplay(fileName, text) {
  const link = getElement("replay");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text ?? ""], { type: "application/json" }));
  link.download = fileName;
  getElement("download").hidden = text === null;
}

/** Shows the last turn of the game that `button` stands for. @param {HTMLButtonElement} button */
function selectGame(button) {
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.ariaCurrent = "true";
  const [number, names, view] = games[button.value];
  game = view;
  document.querySelectorAll("#players bdi").forEach((element, side) => (element.textContent = names[side]));
  getElement("verdict").textContent = game.verdict;
  getElement("details").textContent = game.details;
  offerReplay(`${String(number).padStart(5, "0")}.json`, game.replay);
  getElement("turn").max = game.turnCount;
  showTurn(game.turnCount);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.id === "play") return setPlaying(!timer);
  setPlaying(false);
  if (target.id) return seekBy(target.id === "on" ? 1 : -1);
  selectGame(target);
  getElement("board").scrollIntoView({ block: "nearest" });
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
});
getElement("turn").addEventListener("input", () => {
  setPlaying(false);
  seekBy(0);
});
selectGame(/** @type {HTMLButtonElement} */ (document.querySelector("details button")));
