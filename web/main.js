// Starts the app, or shows the reason why it cannot start.

try {
  await import("./app.js");
} catch (error) {
  document.getElementById(globalThis.WebAssembly ? "load-error" : "webassembly-error")?.removeAttribute("hidden");
  console.error(error);
}
