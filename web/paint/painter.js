// Paints frames on a canvas. Each drawing is rasterized once and cached until the app deletes it.
// A drawing that is a single bitmap or short stroke is faster to draw directly.

import { CanvasPool } from "./canvas-pool.js";
import { FrameReader } from "./frame-reader.js";
import { SHAPE_DECODERS } from "./shapes.js";

/** The values of the encoder's `Opcode`; any other draws a layer. */
const [DELETE_DRAWING, DEFINE_DRAWING] = [0, 1];

export class Painter {
  /** @type {Map<number, import("./shapes.js").Drawing>} */
  #drawings = new Map();
  #canvasPool = new CanvasPool();
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {Uint32Array} frame */
  paintFrame(frame) {
    const reader = new FrameReader(frame);
    const { canvas } = this.#context;
    const [width, height] = [reader.readFloat(), reader.readFloat()];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context.clearRect(0, 0, width, height);
    while (!reader.isDone) {
      const [opcode, revision] = [reader.readUint(), reader.readUint()];
      if (opcode === DELETE_DRAWING) this.#deleteDrawing(revision);
      else if (opcode === DEFINE_DRAWING) this.#defineDrawing(revision, reader);
      else this.#drawLayer(revision, reader.readRect(), reader.readFloat(), reader.readFloat());
    }
    this.#canvasPool.trim(width * height);
  }

  /** @param {number} revision */
  #deleteDrawing(revision) {
    const { raster, shapes = [] } = this.#drawings.get(revision) ?? {};
    for (const { source } of shapes) this.#canvasPool.release(source);
    this.#canvasPool.release(raster);
    this.#drawings.delete(revision);
  }

  /**
   * @param {number} revision
   * @param {FrameReader} reader
   */
  #defineDrawing(revision, reader) {
    const [length, width, height] = [reader.readUint(), reader.readFloat(), reader.readFloat()];
    const shapes = Array.from({ length }, () => SHAPE_DECODERS[reader.readUint()](reader, this.#drawings, this.#canvasPool));
    this.#drawings.set(revision, { width, height, shapes });
  }

  /**
   * @param {number} revision
   * @param {import("./frame-reader.js").Rect} bounds
   * @param {number} rotation in turns
   * @param {number} opacity
   */
  #drawLayer(revision, [x, y, width, height], rotation, opacity) {
    const drawing = this.#drawings.get(revision);
    if (!drawing) return;
    const context = this.#context;
    context.globalAlpha = Math.min(1, Math.max(0, opacity));
    if (rotation) {
      context.translate(x + width / 2, y + height / 2);
      context.rotate(rotation * 2 * Math.PI);
      context.translate(-x - width / 2, -y - height / 2);
    }
    if (drawing.shapes.length === 1 && drawing.shapes[0].drawRegion) {
      drawing.shapes[0].drawRegion(context, [0, 0, drawing.width, drawing.height], [x, y, width, height]);
    } else {
      drawing.raster ??= this.#rasterizeDrawing(drawing);
      context.drawImage(drawing.raster.canvas, 0, 0, drawing.width, drawing.height, x, y, width, height);
    }
    if (rotation) context.resetTransform();
  }

  /** @param {import("./shapes.js").Drawing} drawing */
  #rasterizeDrawing({ width, height, shapes }) {
    const context = this.#canvasPool.acquire(width, height);
    context.clearRect(0, 0, width, height);
    for (const shape of shapes) shape(context);
    return context;
  }
}
