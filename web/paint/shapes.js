// Decodes each kind of shape into a function that draws it.

/** @import { FrameReader, Rect } from "./frame-reader.js" */
/** @import { CanvasPool } from "./canvas-pool.js" */
/**
 * A shape that is cheap to draw has `drawRegion`, which draws its `sourceRect` into `bounds` without a cached raster.
 * @typedef {(context: CanvasRenderingContext2D, sourceRect: Rect, bounds: Rect) => void} DrawRegion
 * @typedef {((context: CanvasRenderingContext2D) => void) & { source?: CanvasRenderingContext2D, drawRegion?: DrawRegion }} Shape
 */
/** @typedef {{ width: number, height: number, shapes: Shape[], raster?: CanvasRenderingContext2D }} Drawing */

const [MAX_DIRECT_SEGMENTS, MIN_HAIRLINE_SEGMENTS] = [32, 256];
const MAX_HAIRLINE_WIDTH = 3;

export const FONT_FAMILY = 'ui-rounded, "Nunito", system-ui, sans-serif';

/**
 * Draws the `sourceRect` of `shapes` into `bounds`, with corners rounded by `radius`.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 * @param {Rect} sourceRect
 * @param {Rect} bounds
 */
function drawClipped(context, shapes, [left, top, sourceWidth, sourceHeight], [x, y, width, height], radius = 0) {
  context.save();
  context.beginPath();
  if (radius > 0) context.roundRect(x, y, width, height, radius);
  else context.rect(x, y, width, height);
  context.clip();
  context.transform(width / sourceWidth, 0, 0, height / sourceHeight, x, y);
  context.translate(-left, -top);
  for (const shape of shapes) shape(context);
  context.restore();
}

/**
 * Strokes `path` as several offset one-pixel strokes, each of which is 20 times faster than a wider stroke.
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {number} width
 */
function strokeWithHairlines(context, path, width) {
  const [lineCount, radius] = [width > 2 ? 5 : 3, (width - 1) / 2];
  Object.assign(context, { lineWidth: 1, lineCap: "butt" });
  for (let line = 0; line < lineCount; line++) {
    const angle = (2 * Math.PI * line) / lineCount;
    context.save();
    context.translate(radius * Math.cos(angle), radius * Math.sin(angle));
    context.stroke(path);
    context.restore();
  }
}

/**
 * Indexed by the encoder's `ShapeTag`.
 * @type {((reader: FrameReader, drawings: Map<number, Drawing>, canvasPool: CanvasPool) => Shape)[]}
 */
export const SHAPE_DECODERS = [
  function decodeFill(reader) {
    const [color, path] = [reader.readColor(), reader.readPath()];
    return (context) => {
      context.fillStyle = color;
      context.fill(path);
    };
  },

  function decodeStroke(reader) {
    const [color, width, isRound, segmentCount] = [reader.readColor(), reader.readFloat(), reader.readUint(), reader.readUint()];
    const path = reader.readPath(segmentCount);
    /** @type {Shape} */
    const shape = (context) => {
      context.strokeStyle = color;
      if (segmentCount > MIN_HAIRLINE_SEGMENTS && width > 1 && width <= MAX_HAIRLINE_WIDTH && color.endsWith("ff")) return strokeWithHairlines(context, path, width);
      context.lineWidth = width;
      context.lineCap = isRound ? "round" : "square";
      context.lineJoin = isRound ? "round" : "miter";
      context.stroke(path);
    };
    if (segmentCount <= MAX_DIRECT_SEGMENTS) shape.drawRegion = (context, sourceRect, bounds) => drawClipped(context, [shape], sourceRect, bounds);
    return shape;
  },

  function decodeText(reader) {
    const [color, [x, y, width, height], size] = [reader.readColor(), reader.readRect(), reader.readFloat()];
    const [align, weight, text] = [reader.readUint(), reader.readUint() ? 700 : 400, reader.readText()];
    return (context) => {
      context.font = `${weight} ${size}px ${FONT_FAMILY}`;
      const naturalWidth = context.measureText(text).width;
      const scale = Math.min(1, width / naturalWidth);
      if (scale < 1) context.font = `${weight} ${size * scale}px ${FONT_FAMILY}`;
      context.fillStyle = color;
      // An offset of half the cap height centers digits, which the "middle" baseline does not.
      context.fillText(text, x + ((width - naturalWidth * scale) * align) / 2, y + height / 2 + 0.36 * size * scale);
    };
  },

  function decodePixels(reader, _, canvasPool) {
    const [width, height, isSmooth, bounds] = [reader.readUint(), reader.readUint(), reader.readUint(), reader.readRect()];
    const image = canvasPool.acquire(width, height);
    if (width * height > 0) image.putImageData(reader.readPixels(width, height), 0, 0);
    /** @type {Shape} */
    const shape = (context) => {
      context.imageSmoothingEnabled = isSmooth === 1;
      context.imageSmoothingQuality = "high";
      context.drawImage(image.canvas, ...bounds);
    };
    shape.source = image;
    if (isSmooth) return shape;
    const [scaleX, scaleY] = [width / bounds[2], height / bounds[3]];
    shape.drawRegion = (context, [x, y, sourceWidth, sourceHeight], target) => {
      context.imageSmoothingEnabled = false;
      context.drawImage(image.canvas, (x - bounds[0]) * scaleX, (y - bounds[1]) * scaleY, sourceWidth * scaleX, sourceHeight * scaleY, ...target);
      context.imageSmoothingEnabled = true;
    };
    return shape;
  },

  function decodeInset(reader, drawings) {
    const [drawing, radius] = [drawings.get(reader.readUint()), reader.readFloat()];
    const [sourceRect, bounds] = [reader.readRect(), reader.readRect()];
    return (context) => drawClipped(context, drawing?.shapes ?? [], sourceRect, bounds, radius);
  },

  function decodeRect(reader) {
    const [color, bounds, radius] = [reader.readColor(), reader.readRect(), reader.readFloat()];
    return (context) => {
      context.fillStyle = color;
      if (!(radius > 0)) return context.fillRect(...bounds);
      context.beginPath();
      context.roundRect(...bounds, radius);
      context.fill();
    };
  },
];
