// Fetches the Fluent messages of the current language, and again whenever the language changes.

/** @param {import("../frame-loop.js").FrameLoop} loop */
export async function syncTranslations(loop) {
  let requestedLanguage = "";
  const fetchIfChanged = async () => {
    const { language } = loop.page;
    if (language === requestedLanguage) return;
    requestedLanguage = language;
    const response = await fetch(new URL(`../locales/${language}.ftl`, import.meta.url));
    if (!response.ok) throw new Error(`${response.url} returned status ${response.status}`);
    const source = await response.text();
    if (language === requestedLanguage) loop.dispatch((page) => page.setTranslations(source));
  };
  await fetchIfChanged();
  loop.onFrame = () => fetchIfChanged().catch(() => loop.dispatch((page, time) => page.showError(time, "worker-failed", "")));
}
