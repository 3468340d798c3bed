// Plays the app's samples. `src/platform/web/speaker.rs` is the other side.

/** A running context mixes silence all the time. */
const LONGEST_SILENCE_MS = 30_000;

/** @type {AudioContext | undefined} */
let context;
let silence = 0;

function keepRunning() {
  void context?.resume();
  clearTimeout(silence);
  silence = setTimeout(() => context?.suspend(), LONGEST_SILENCE_MS);
}

// Some browsers start sound only within a gesture, and the app's frame comes after it.
for (const gesture of ["keydown", "pointerup"]) {
  const start = () => {
    context ??= new AudioContext();
    keepRunning();
  };
  document.addEventListener(gesture, start, { capture: true });
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} loudness
 */
export function play(samples, sampleRate, loudness) {
  // Sounds that were left with a blocked context would all play at once when it starts.
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  keepRunning();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: loudness })).connect(context.destination);
  source.start();
}
