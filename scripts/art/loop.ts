// Plays the score on a small four-voice chip, and writes the player's stand-in loop.
import { writeFile } from "node:fs/promises";
import { createMp3Encoder } from "wasm-media-encoders";
import { hash } from "../../src/art/hash";
import { BARS, BEATS_PER_MINUTE } from "./score";

const RATE = 44_100;
const EIGHTH = 30 / BEATS_PER_MINUTE;
const HIGHEST_OVERTONE = 7000;
const NOTE_NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const song = new Float32Array(Math.round(BARS.length * 8 * EIGHTH * RATE));

function frequencyOf(note: string): number {
  const semitones = NOTE_NAMES.indexOf(note.slice(0, -1)) + 12 * Number(note.at(-1));
  return 440 * 2 ** ((semitones - 57) / 12);
}

/** How strong each overtone is. Adding them up one by one leaves no harsh aliasing. */
type Timbre = (overtone: number) => number;
const pulse =
  (duty: number): Timbre =>
  (n) =>
    Math.sin(Math.PI * n * duty) / n / (1 + (n / 7) ** 2);
const triangle: Timbre = (n) => (n % 2) / n ** 2;

function addSound(start: number, seconds: number, sampleAt: (time: number) => number): void {
  const first = Math.round(start * RATE);
  for (let index = 0; index < seconds * RATE && first + index < song.length; index++) {
    const time = index / RATE;
    const edges = Math.min(1, time / 0.004, (seconds - time) / 0.025);
    song[first + index] = (song[first + index] ?? 0) + sampleAt(time) * edges;
  }
}

interface Voice {
  timbre: Timbre;
  level: number;
  decay: number;
  vibrato?: number;
}

function addNote(voice: Voice, frequency: number, start: number, seconds: number): void {
  const count = Math.floor(HIGHEST_OVERTONE / frequency);
  const strengths = Array.from({ length: count }, (_, index) => voice.timbre(index + 1));
  addSound(start, seconds, (time) => {
    const wobble =
      (voice.vibrato ?? 0) * Math.min(1, time / 0.4) * Math.sin(2 * Math.PI * 5.5 * time);
    const phase = 2 * Math.PI * frequency * time + wobble;
    const wave = strengths.reduce(
      (sum, strength, index) => sum + strength * Math.cos((index + 1) * phase),
      0,
    );
    return wave * voice.level * Math.exp(-time * voice.decay);
  });
}

const LEAD: Voice = { timbre: pulse(0.25), level: 0.3, decay: 1.3, vibrato: 0.6 };
const ECHO: Voice = { ...LEAD, timbre: pulse(0.5), level: 0.05 };
const ARPEGGIO: Voice = { timbre: pulse(0.5), level: 0.075, decay: 10 };
const BASS: Voice = { timbre: triangle, level: 0.3, decay: 2 };

const hiss = (time: number) => hash(Math.floor(time * 14_000), 7) * 2 - 1;
const kick = (time: number) =>
  0.34 * Math.sin(300 * time - 22 * Math.exp(-time * 38)) * Math.exp(-time * 20);
const snare = (time: number) => 0.13 * hiss(time) * Math.exp(-time * 26);
const hat = (time: number) => 0.04 * hiss(time) * Math.exp(-time * 80);
const DRUMS = [kick, hat, snare, hat, kick, kick, snare, hat];

function playMelody(): void {
  const words = BARS.flatMap(([, melody]) => melody.split(" "));
  for (const [step, word] of words.entries()) {
    if (word === "-" || word === ".") continue;
    let length = 1;
    while (words[step + length] === "-") length++;
    addNote(LEAD, frequencyOf(word), step * EIGHTH, length * EIGHTH * 0.94);
    addNote(ECHO, frequencyOf(word), (step + 1.5) * EIGHTH, EIGHTH * 0.9);
  }
}

function playBacking(): void {
  for (const [bar, [chord]] of BARS.entries()) {
    const notes = chord.split(" ").map(frequencyOf);
    const [root = 0] = notes;
    // The last beat is a rest, which hides the short gap that MP3 leaves when it loops.
    const steps = bar === BARS.length - 1 ? 6 : 8;
    for (const [step, drum] of DRUMS.slice(0, steps).entries()) {
      const start = (bar * 8 + step) * EIGHTH;
      addSound(start, 0.2, drum);
      if (step % 4 !== 1) addNote(BASS, step % 4 === 3 ? root : root / 2, start, EIGHTH * 0.9);
      for (const half of [0, 1]) {
        const note = notes[(step * 2 + half) % notes.length] ?? root;
        addNote(ARPEGGIO, note * 2, start + (half * EIGHTH) / 2, EIGHTH / 2);
      }
    }
  }
}

playMelody();
playBacking();
const peak = song.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
const encoder = await createMp3Encoder();
encoder.configure({ sampleRate: RATE, channels: 1, bitrate: 64 });
// The encoder reuses its buffer, so the first part is copied out before the second is made.
const body = Buffer.from(encoder.encode([song.map((sample) => (sample / peak) * 0.89)]));
await writeFile(
  "src/web/site/features/music/stand-in-loop.mp3",
  Buffer.concat([body, encoder.finalize()]),
);
