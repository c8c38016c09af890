// Plays the samples that the app synthesizes.

/** @type {AudioContext | undefined} */
let audioContext;

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  // Before the first user activation a browser queues sounds, and would later play them all at once.
  if (samples.length === 0 || navigator.userActivation?.hasBeenActive === false) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  // Creating the context takes milliseconds, so defer it until the current frame is shown.
  if (audioContext) playBuffer(buffer);
  else setTimeout(() => playBuffer(buffer), 20);
}

/** @param {AudioBuffer} buffer */
function playBuffer(buffer) {
  audioContext ??= new AudioContext();
  if (audioContext.state !== "running") audioContext.resume().catch(() => {});
  const source = new AudioBufferSourceNode(audioContext, { buffer });
  source.connect(audioContext.destination);
  source.start();
}
