// Reads a score. A line is bars of 16 steps between `|`, and a note is `pitch:steps`, with `-` for a rest and `+`
// between pitches that sound together. A pitch is a name such as `Bb4`, a drum's `x` or softer `o`, or a degree of
// the bar's chord: 1, 3, 5, 8, 10 or 12. A line that is shorter than its piece goes round again.
import { INSTRUMENTS, type InstrumentName } from './instruments.ts';
import type { AudioTrack, Note } from './recording.ts';

/** A line's degrees count up from the chord's root in `octave`. */
export type ScorePart = readonly [instrument: InstrumentName, gain: number, line: string, octave?: number];

export interface WrittenLayer {
  /** It plays from this danger up. */
  readonly from: number;
  readonly level: number;
  readonly parts: readonly ScorePart[];
}

export interface WrittenPiece {
  readonly beatsPerMinute: number;
  /** One to a bar. */
  readonly chords: string;
  readonly layers: readonly WrittenLayer[];
  /** Whether it is played through once, and not round and round. */
  readonly once?: boolean;
}

export interface MusicPiece {
  readonly barSeconds: number;
  readonly bars: number;
  readonly once: boolean;
  readonly layers: readonly (AudioTrack & { readonly from: number })[];
}

const STEPS_PER_BAR = 16;
const ECHO = 0.42;
const SEMITONES = 'C D EF G A B';
const STROKES: Readonly<Record<string, number>> = { x: 1, o: 0.5 };

function semitonesOf(name: string): number {
  const [, letter, accidental] = /^([A-G])([#b]?)[m\d]?$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is neither a note nor a chord`);
  return SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
}

/** In semitones above C0. */
function pitchOf(name: string, chord: string, octave: number): number {
  const third = chord.endsWith('m') ? 3 : 4;
  const degrees: Record<string, number> = { 1: 0, 3: third, 5: 7, 8: 12, 10: 12 + third, 12: 19 };
  if (!(name in degrees)) return semitonesOf(name) + 12 * Number(name.at(-1));
  return semitonesOf(chord) + 12 * octave + degrees[name];
}

const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 57) / 12);

function* notesOf(part: ScorePart, chords: readonly string[], barSeconds: number): Generator<Note> {
  const [instrument, gain, line, octave = 3] = part;
  const bars = line.split('|');
  for (const [bar, chord] of chords.entries()) {
    const written = bars[bar % bars.length].trim();
    let step = 0;
    for (const note of written.split(/\s+/)) {
      const [names, steps] = note.split(':');
      const seconds = (Number(steps) / STEPS_PER_BAR) * barSeconds;
      for (const name of names === '-' ? [] : names.split('+')) {
        const hertz = name in STROKES ? 0 : hertzOf(pitchOf(name, chord, octave));
        yield {
          atSeconds: (bar + step / STEPS_PER_BAR) * barSeconds,
          // A player leans on the beat.
          gain: gain * (STROKES[name] ?? (step % 4 === 0 ? 1 : 0.82)),
          key: hertz === 0 ? instrument : `${instrument} ${hertz} ${steps}`,
          synthesise: () => INSTRUMENTS[instrument](hertz, seconds),
        };
      }
      step += Number(steps);
    }
    if (step !== STEPS_PER_BAR) throw new Error(`the bar "${written}" has ${step} steps, not ${STEPS_PER_BAR}`);
  }
}

export function readPiece({ beatsPerMinute, chords, layers, once = false }: WrittenPiece): MusicPiece {
  const barSeconds = 240 / beatsPerMinute;
  const progression = chords.split(' ');
  return {
    barSeconds,
    bars: progression.length,
    once,
    layers: layers.map(({ from, level, parts }) => ({
      from,
      level,
      echo: ECHO,
      // A sting has a bar more to ring out in, so that its end does not come round to its start.
      seconds: (progression.length + Number(once)) * barSeconds,
      *strikes() {
        for (const part of parts) yield* notesOf(part, progression, barSeconds);
      },
    })),
  };
}
