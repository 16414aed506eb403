// A very small synthesiser, so that sounds cost no download.
import { preference } from "./preferences";

/** Start and length are in seconds. A pitch of 0 is the rustle of a card. */
export type Note = [pitch: number, start: number, length: number];

const VOLUME = 0.07;
const RUSTLE_PITCH = 1_800;

export const sounds = preference("sounds", false);
let audio: AudioContext | undefined;

/** Browsers let sound start only from a tap or a key, so each of those calls this. */
export function wakeSound(): void {
  if (!sounds.value || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function sound(notes: readonly Note[]): void {
  // Notes given to a sleeping context would all sound at once when it wakes.
  if (!sounds.value || audio?.state !== "running") return;
  for (const [pitch, start, length] of notes) {
    const from = audio.currentTime + start;
    const envelope = audio.createGain();
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(pitch ? VOLUME : VOLUME * 3, from + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, from + length);
    envelope.connect(audio.destination);
    const source = pitch ? tone(audio, pitch, envelope) : rustle(audio, length, envelope);
    source.start(from);
    source.stop(from + length);
  }
}

function tone(context: AudioContext, frequency: number, output: AudioNode) {
  const source = new OscillatorNode(context, { type: "triangle", frequency });
  source.connect(output);
  return source;
}

function rustle(context: AudioContext, length: number, output: AudioNode) {
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: RUSTLE_PITCH }))
    .connect(output);
  return source;
}
