// A Web Worker that runs the WebAssembly module `self.name`. It receives new requests and cancellations between time slices.

const TIME_SLICE_MS = 8;

/** @type {Promise<typeof import("./wasm/solvers.js")>} */
const bindings = import(`./wasm/${self.name}.js`);
const runnerPromise = bindings.then(({ default: init, JobRunner }) => init().then(() => new JobRunner()));
// A failed load is reported when the first request awaits it.
runnerPromise.catch(() => {});
// Browsers throttle timers, but not messages.
const { port1: sender, port2: receiver } = new MessageChannel();
let isSliceScheduled = false;

/** @param {Uint8Array} [request] */
async function runTimeSlice(request) {
  const runner = await runnerPromise;
  if (request) {
    runner.handleRequest(request);
    if (isSliceScheduled) return;
  }
  for (const deadline = performance.now() + TIME_SLICE_MS; !runner.isIdle && performance.now() < deadline; ) {
    const reply = runner.step(performance.now());
    if (reply) postMessage(reply, { transfer: [reply.buffer] });
  }
  isSliceScheduled = !runner.isIdle;
  if (isSliceScheduled) sender.postMessage(null);
}

addEventListener("message", ({ data }) => runTimeSlice(data).catch(reportError));
receiver.addEventListener("message", () => runTimeSlice().catch(reportError));
receiver.start();
