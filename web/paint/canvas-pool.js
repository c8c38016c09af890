// Reuses offscreen canvases, because allocating one costs more than drawing on it.

const MAX_IDLE_COUNT = 64;
/** Freeing a canvas is also slow, so each frame frees only a few. */
const MAX_FREED_PER_FRAME = 4;

/**
 * Creates a canvas of at least one pixel and returns its context.
 * @param {number} width
 * @param {number} height
 */
export function createCanvasContext(width, height) {
  const size = { width: Math.max(1, Math.ceil(width)), height: Math.max(1, Math.ceil(height)) };
  return /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), size).getContext("2d"));
}

export class CanvasPool {
  /** @type {CanvasRenderingContext2D[]} */
  #idleContexts = [];

  /**
   * Returns the context of a canvas of this size, which may hold old pixels.
   * @param {number} width
   * @param {number} height
   */
  acquire(width, height) {
    const index = this.#idleContexts.findIndex(({ canvas }) => canvas.width === width && canvas.height === height);
    return index < 0 ? createCanvasContext(width, height) : this.#idleContexts.splice(index, 1)[0];
  }

  /** @param {CanvasRenderingContext2D | undefined} context */
  release(context) {
    if (context) this.#idleContexts.push(context);
  }

  /** @param {number} maxPixelCount the total area that idle canvases may have */
  trim(maxPixelCount) {
    let pixelCount = this.#idleContexts.reduce((sum, { canvas }) => sum + canvas.width * canvas.height, 0);
    for (let count = 0; count < MAX_FREED_PER_FRAME && (pixelCount > maxPixelCount || this.#idleContexts.length > MAX_IDLE_COUNT); count++) {
      const [{ canvas }] = this.#idleContexts.splice(0, 1);
      pixelCount -= canvas.width * canvas.height;
      // Safari counts a canvas against its memory limit until it is garbage-collected or resized to zero.
      canvas.width = 0;
    }
  }
}
