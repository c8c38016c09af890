// Reads the EXIF orientation of a WebP file, which browsers apply to a JPEG but not reliably to a WebP.

const ORIENTATION_TAG = 0x112;

/**
 * The linear transforms that make an image upright, for EXIF orientations 1 to 8.
 * @type {[a: number, b: number, c: number, d: number][]}
 */
const TRANSFORMS = [[1, 0, 0, 1], [-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1], [0, 1, 1, 0], [0, 1, -1, 0], [0, -1, -1, 0], [0, -1, 1, 0]];

/**
 * Returns `file` with any WebP orientation reset, so that no browser applies it, and the transform that replaces it.
 * @param {Blob} file
 */
export async function extractOrientation(file) {
  const unchanged = { blob: file, transform: TRANSFORMS[0] };
  if (!/^RIFF....WEBP$/s.test(decodeAscii(await file.slice(0, 12).arrayBuffer()))) return unchanged;
  const buffer = await file.arrayBuffer();
  try {
    const exif = findExifChunk(buffer);
    return exif ? { transform: TRANSFORMS[resetOrientation(exif) - 1] ?? TRANSFORMS[0], blob: new Blob([buffer]) } : unchanged;
  } catch {
    // An offset in the metadata is out of bounds, but the pixels may still be valid.
    return unchanged;
  }
}

/** @param {ArrayBuffer} bytes */
const decodeAscii = (bytes) => String.fromCharCode(...new Uint8Array(bytes));

/**
 * Returns the TIFF structure in the `EXIF` chunk of a RIFF file, if there is one.
 * @param {ArrayBuffer} buffer
 */
function findExifChunk(buffer) {
  for (let offset = 12; offset + 8 <= buffer.byteLength; ) {
    const [start, length] = [offset + 8, new DataView(buffer).getUint32(offset + 4, true)];
    if (decodeAscii(buffer.slice(offset, offset + 4)) === "EXIF") {
      // Some encoders keep the header that the data has in a JPEG.
      return new DataView(buffer, decodeAscii(buffer.slice(start, start + 4)) === "Exif" ? start + 6 : start);
    }
    offset = start + length + (length % 2);
  }
  return undefined;
}

/**
 * Sets the orientation in `tiff` to 1, and returns its previous value.
 * @param {DataView} tiff
 */
function resetOrientation(tiff) {
  const isLittleEndian = tiff.getUint16(0) === 0x4949;
  const directoryOffset = tiff.getUint32(4, isLittleEndian);
  for (let index = 0; index < tiff.getUint16(directoryOffset, isLittleEndian); index++) {
    const entryOffset = directoryOffset + 2 + 12 * index;
    if (tiff.getUint16(entryOffset, isLittleEndian) !== ORIENTATION_TAG) continue;
    const orientation = tiff.getUint16(entryOffset + 8, isLittleEndian);
    tiff.setUint16(entryOffset + 8, 1, isLittleEndian);
    return orientation;
  }
  return 1;
}
