// Reports the system's settings, the date and the window's focus to the app.

const MEDIA_QUERIES = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  contrast: matchMedia("(prefers-contrast: more)"),
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)"),
  touch: matchMedia("(pointer: coarse)"),
};

const DATE_CHECK_INTERVAL_MS = 60_000;

/** Returns the local date, as `2027-01-31`. */
function getLocalDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Returns a `quadrille_play::SystemInfo` as JSON. */
export function getSystemJson() {
  return JSON.stringify({
    isDesktop: false,
    locale: navigator.language,
    today: getLocalDate(),
    siteUrl: location.origin + location.pathname,
    epoch: Math.max(0, Math.round(Date.now() - performance.now())),
    prefersDark: MEDIA_QUERIES.dark.matches,
    prefersContrast: MEDIA_QUERIES.contrast.matches,
    prefersReducedMotion: MEDIA_QUERIES.reducedMotion.matches,
    hasTouch: MEDIA_QUERIES.touch.matches,
    // An iPad identifies itself as a Mac, but no Mac has a touch screen.
    isIos: /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0,
  });
}

/** @param {import("../frame-loop.js").FrameLoop} loop */
export function watchSystem(loop) {
  const updateSystem = () => loop.dispatch((page, time) => page.updateSystem(time, getSystemJson()));
  for (const query of Object.values(MEDIA_QUERIES)) query.addEventListener("change", updateSystem);
  addEventListener("languagechange", updateSystem);
  // `performance.now()` may have stopped while the device slept, which changes the epoch.
  document.addEventListener("visibilitychange", updateSystem);

  let reportedDate = getLocalDate();
  const checkDate = () => {
    if (reportedDate === getLocalDate()) return;
    reportedDate = getLocalDate();
    updateSystem();
  };
  // The timer serves games that end without input. Input is checked first, so that no command sees a stale date.
  setInterval(checkDate, DATE_CHECK_INTERVAL_MS);
  for (const type of ["click", "keydown", "pointerdown"]) addEventListener(type, checkDate, true);

  /** @param {boolean} isFocused */
  const setFocused = (isFocused) => loop.dispatch((page, time) => page.setFocused(time, isFocused));
  addEventListener("focus", () => setFocused(true));
  addEventListener("blur", () => setFocused(false));
  addEventListener("pagehide", () => setFocused(false));
  document.addEventListener("visibilitychange", () => setFocused(!document.hidden));
}
