// A key-value store of strings in IndexedDB, which broadcasts its writes to other tabs.

const STORE_NAME = "values";
// Includes the path, so that two copies of the site on one origin have separate data.
const DATABASE_NAME = `quadrille ${location.pathname.replace(/index\.html$/, "")}`;
/** Sorts after every character that a key can contain. */
const MAX_CHARACTER = "\uffff";

/** @typedef {(string | undefined)[]} Entries alternating keys and values; an undefined value is a deleted key */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function promisifyRequest(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

function openDatabase() {
  const request = indexedDB.open(DATABASE_NAME);
  request.addEventListener("upgradeneeded", () => request.result.createObjectStore(STORE_NAME));
  return promisifyRequest(request);
}

/**
 * @param {IDBDatabase} database
 * @param {IDBKeyRange[]} ranges
 * @returns {Promise<[string, string][]>}
 */
async function readRanges(database, ranges) {
  const store = database.transaction(STORE_NAME).objectStore(STORE_NAME);
  const requests = ranges.map((range) => Promise.all([promisifyRequest(store.getAllKeys(range)), promisifyRequest(store.getAll(range))]));
  return (await Promise.all(requests)).flatMap(([keys, values]) => keys.map((key, index) => /** @type {[string, string]} */ ([key, String(values[index])])));
}

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  #channel = new BroadcastChannel(DATABASE_NAME);
  /** @type {Map<string, string | undefined>} the latest value of each key whose write is scheduled, in progress or has failed */
  #uncommittedValues = new Map();
  /** @type {Set<string>} the keys written by the current task */
  #batchKeys = new Set();
  /** @type {Set<string>} */
  #failedKeys = new Set();
  /** @type {(isFull: boolean) => void} */
  #onFailure = () => {};

  /**
   * Opens the database and reads every entry whose key has none of the prefixes. Returns none if storage is blocked.
   * @param {Promise<string[]>} pendingPrefixes awaited after the database has opened
   * @returns {Promise<Entries>}
   */
  async open(pendingPrefixes) {
    try {
      const database = await openDatabase();
      const prefixes = (await pendingPrefixes).toSorted();
      const lowerBounds = ["", ...prefixes.map((prefix) => prefix + MAX_CHARACTER)];
      const entries = await readRanges(database, lowerBounds.map((lower, index) => IDBKeyRange.bound(lower, prefixes[index] ?? MAX_CHARACTER)));
      this.#database = database;
      return entries.flat();
    } catch {
      return [];
    }
  }

  /**
   * @param {(entries: Entries) => void} onChange receives each batch of another tab's writes
   * @param {(isFull: boolean) => void} onFailure called for a failed read, and for the first of consecutive failed writes
   */
  subscribe(onChange, onFailure) {
    this.#onFailure = onFailure;
    this.#channel.addEventListener("message", ({ data }) => onChange(data.flat()));
  }

  /**
   * Reads the entries whose keys start with `prefix`, including uncommitted writes.
   * @param {string} prefix
   * @returns {Promise<Entries>}
   */
  async readEntries(prefix) {
    const range = IDBKeyRange.bound(prefix, prefix + MAX_CHARACTER);
    const committed = await this.#runWithReconnect((database) => readRanges(database, [range])).catch(() => {
      this.#onFailure(false);
      return [];
    });
    const uncommitted = [...this.#uncommittedValues].filter(([key]) => key.startsWith(prefix));
    return [...new Map([...committed, ...uncommitted])].flat();
  }

  /**
   * Sets `key`, or deletes it if `value` is undefined. The writes of one task are committed atomically.
   * @param {string} key
   * @param {string | undefined} value
   */
  writeEntry(key, value) {
    if (this.#batchKeys.size === 0) queueMicrotask(() => this.#flushBatch());
    this.#batchKeys.add(key);
    this.#uncommittedValues.set(key, value);
  }

  async #flushBatch() {
    // Keys that have failed before are retried separately, so that a deletion succeeds while they exceed the quota.
    const keys = [...this.#batchKeys].filter((key) => !this.#failedKeys.has(key) || this.#uncommittedValues.get(key) === undefined);
    this.#batchKeys.clear();
    try {
      if (keys.length > 0) await this.#runWithReconnect((database) => this.#commitKeys(database, keys));
      if (this.#failedKeys.size > 0) await this.#runWithReconnect((database) => this.#commitKeys(database, [...this.#failedKeys]));
    } catch (error) {
      if (this.#failedKeys.size === 0) this.#onFailure(error instanceof DOMException && error.name === "QuotaExceededError");
      for (const key of keys) if (this.#uncommittedValues.has(key)) this.#failedKeys.add(key);
    }
  }

  /**
   * Runs `operation`, and retries it once on a new connection. Browsers close the connection when a site's data is
   * cleared, and Safari after some time in the background.
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} operation
   */
  async #runWithReconnect(operation) {
    // If the initial read failed, a write could overwrite data that the app has not seen.
    if (!this.#database) throw new Error(`the database "${DATABASE_NAME}" is not open`);
    try {
      return await operation(this.#database);
    } catch {
      this.#database.close();
      this.#database = await openDatabase();
      return operation(this.#database);
    }
  }

  /**
   * Commits the latest values of those `keys` that are still uncommitted, in one transaction.
   * @param {IDBDatabase} database
   * @param {string[]} keys
   */
  async #commitKeys(database, keys) {
    const values = this.#uncommittedValues;
    const writes = keys.filter((key) => values.has(key)).map((key) => /** @type {const} */ ([key, values.get(key)]));
    const transaction = database.transaction(STORE_NAME, "readwrite");
    const store = transaction.objectStore(STORE_NAME);
    for (const [key, value] of writes) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
    // A closing page would abort a transaction that waits for auto-commit.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error));
    });
    for (const [key, value] of writes) {
      if (values.get(key) === value) values.delete(key);
      this.#failedKeys.delete(key);
    }
    this.#channel.postMessage(writes);
  }
}
