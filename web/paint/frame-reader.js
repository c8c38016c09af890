// Reads a frame of 32-bit words, as `crates/wasm/src/page/scene_encoder.rs` writes it.

/** @typedef {[x: number, y: number, width: number, height: number]} Rect */

export class FrameReader {
  #offset = 0;
  #words;
  #floats;

  /** @param {Uint32Array} words */
  constructor(words) {
    this.#words = words;
    this.#floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  }

  get isDone() {
    return this.#offset >= this.#words.length;
  }

  readUint() {
    return this.#words[this.#offset++];
  }

  readFloat() {
    return this.#floats[this.#offset++];
  }

  /** @returns {Rect} */
  readRect() {
    return [this.readFloat(), this.readFloat(), this.readFloat(), this.readFloat()];
  }

  readColor() {
    return `#${this.readUint().toString(16).padStart(8, "0")}`;
  }

  readText() {
    return Array.from({ length: this.readUint() }, () => String.fromCodePoint(this.readUint())).join("");
  }

  readPath(segmentCount = this.readUint()) {
    const path = new Path2D();
    for (let remaining = segmentCount; remaining > 0; remaining--) {
      const verb = this.readUint();
      if (verb === 0) path.moveTo(this.readFloat(), this.readFloat());
      else if (verb === 1) path.lineTo(this.readFloat(), this.readFloat());
      else if (verb === 2) path.bezierCurveTo(...this.readRect(), this.readFloat(), this.readFloat());
      else path.closePath();
    }
    return path;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  readPixels(width, height) {
    const buffer = /** @type {ArrayBuffer} */ (this.#words.buffer);
    const bytes = new Uint8ClampedArray(buffer, this.#words.byteOffset + 4 * this.#offset, 4 * width * height);
    this.#offset += width * height;
    return new ImageData(bytes, width, height);
  }
}
