import { preferences } from "../preferences.js";

/** Each cue's notes in hertz, and its vibration: milliseconds on, off, on and so on. */
// prettier-ignore
const CUES = {
  count: [[440], [30]],
  go: [[880], [120]],
  paired: [[660, 880, 660, 880], [100, 60, 100]],
  ahead: [[587, 784], [25]],
  behind: [[494, 370], [25, 50, 25]],
  closing: [[698], [40]],
  rival_done: [[392, 392], [80, 60, 80]],
  won: [[523, 659, 784, 1047], [60, 40, 60, 40, 160]],
  ended: [[392, 330, 262], [200]],
};
const NOTE_S = 0.12;
const VOLUME = 0.12;
/** A running audio context keeps the speaker awake. */
const REST_MS = 5_000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rest;

function wake() {
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => {});
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), REST_MS);
  return context;
}

/** Safari makes a sound only if the first one was prepared during a tap. */
export function prepareSound() {
  const { audioSession } = Object(navigator);
  if (!audioSession) return;
  // The player's music goes on, and the phone's silent switch is obeyed.
  audioSession.type = "ambient";
  addEventListener("click", () => !audio && preferences.values.sounds && wake(), true);
}

/** @param {keyof typeof CUES} name */
export function cue(name) {
  // A browser refuses both until the page has been touched.
  if (!preferences.values.sounds || navigator.userActivation?.hasBeenActive === false) return;
  const [notes, vibration] = CUES[name];
  navigator.vibrate?.(vibration);
  const context = wake();
  notes.forEach((frequency, index) => {
    const at = context.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setTargetAtTime(VOLUME, at, 0.005).setTargetAtTime(0, at + NOTE_S / 2, 0.03);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + 2 * NOTE_S);
  });
}
