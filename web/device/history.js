// Writes the app's route to the URL fragment.

const RETRY_DELAY_MS = 1000;

let retryTimeoutId = 0;
let isPushPending = false;

/**
 * @param {string} route
 * @param {boolean} shouldPush whether to add a history entry instead of replacing the current one
 */
export function setRoute(route, shouldPush) {
  clearTimeout(retryTimeoutId);
  isPushPending ||= shouldPush;
  try {
    history[isPushPending ? "pushState" : "replaceState"](null, "", route ? `#${route}` : location.pathname + location.search);
    isPushPending = false;
  } catch {
    // Safari and Firefox rate-limit history changes, and dragging a slider exceeds the limit.
    retryTimeoutId = setTimeout(() => setRoute(route, false), RETRY_DELAY_MS);
  }
}
