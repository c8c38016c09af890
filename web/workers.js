// Runs jobs on Web Workers. Each WebAssembly module has one, which starts with its first job and is then reused.

export class WorkerPool {
  /** @type {Map<string, Worker>} keyed by module name */
  #workers = new Map();
  #onReply;
  #onFailure;

  /**
   * @param {(reply: Uint8Array) => void} onReply
   * @param {(moduleName: string) => void} onFailure called if a worker fails to load or crashes
   */
  constructor(onReply, onFailure) {
    this.#onReply = onReply;
    this.#onFailure = onFailure;
  }

  /**
   * @param {string} moduleName
   * @param {Uint8Array<ArrayBuffer>} request
   */
  postRequest(moduleName, request) {
    const worker = this.#workers.get(moduleName) ?? this.#startWorker(moduleName);
    worker.postMessage(request, [request.buffer]);
  }

  /** @param {string} name */
  #startWorker(name) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    worker.addEventListener("message", ({ data }) => this.#onReply(data));
    worker.addEventListener("error", () => {
      worker.terminate();
      this.#workers.delete(name);
      this.#onFailure(name);
    });
    this.#workers.set(name, worker);
    return worker;
  }
}
