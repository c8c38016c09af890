// Registers the service worker that caches the site for offline use.

/** Keeps the cache's downloads from competing with the first frames. */
const REGISTRATION_DELAY_MS = 1000;

export async function registerServiceWorker() {
  // Only secure origins have service workers.
  if (!navigator.serviceWorker) return;
  // The service worker retains this version's cache while the lock is held.
  navigator.locks.request(new URL("..", import.meta.url).href, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  // Protects an installed app's data from eviction. In a tab, Firefox would show a prompt.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
  await new Promise((resolve) => setTimeout(resolve, REGISTRATION_DELAY_MS));
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // Requests `deleteUnusedCaches`. Every release posts the same message.
    registration.active?.postMessage("sweep");
    await registration.update();
  } catch {
    // The network or service workers are unavailable. The loaded version keeps running.
  }
}
