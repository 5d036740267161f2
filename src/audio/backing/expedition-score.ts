// The Expedition's music. A region's first layer has no drum to march to, and is all that plays while nobody is fought.
import type { ModeMusic } from '../../sim/modes/mode.ts';
import { CHORD, RIPPLE, thrice } from './accompaniment.ts';
import { type MusicPiece, readPiece } from './notation.ts';

/** A shepherd's air, with a flat seventh. */
const AIR = `
  A4:3 B4:1 A4:2 F#4:2 D4:4 F#4:2 A4:2 | G4:3 A4:1 G4:2 E4:2 C5:8   | B4:3 C5:1 D5:4 B4:2 A4:2 G4:4   | F#4:2 G4:2 A4:8 -:4 |
  D5:3 E5:1 F#5:4 E5:2 D5:2 A4:4       | C5:3 D5:1 E5:4 G5:4 E5:4   | B4:6 G4:2 E4:2 F#4:2 G4:2 B4:2  | A4:12 -:4 |
  G5:6 F#5:2 E5:2 D5:2 B4:4            | F#5:6 E5:2 D5:2 B4:2 A4:4  | G4:2 B4:2 E5:4 D5:2 B4:2 G4:4   | F#4:4 B4:8 -:4 |
  B4:3 A4:1 G4:4 D5:4 B4:4             | C5:3 B4:1 G4:4 E5:4 C5:4   | C#5:4 E5:4 A4:2 B4:2 C#5:4      | D5:12 -:4`;

/** Each phrase sets out from a step above the last. */
const STAIR = `
  B4:4 C#5:4 F#5:8 | -:4 D5:4 B4:8    | C#5:4 D5:4 A5:8  | -:4 F#5:4 C#5:8 |
  D5:4 E5:4 B5:8   | -:4 G5:4 D5:8    | E5:4 F#5:4 G#5:8 | B5:16 |
  G5:4 A5:4 B5:8   | A5:4 B5:4 C#6:8  | D6:8 B5:4 F#5:4  | A5:16 |
  G5:6 F#5:2 E5:8  | D5:6 E5:2 G5:8   | F#5:8 C#5:8      | A#4:16`;

/** It drags itself up a semitone, and falls back. */
const TOIL = `
  D3:6 D3:2 F3:4 D3:4   | Eb3:12 -:4  | D3:6 F3:2 A3:4 F3:4  | G3:6 Eb3:2 C3:8 |
  A3:6 A3:2 D4:4 A3:4   | Bb3:12 G3:4 | G3:4 Bb3:4 D4:4 Bb3:4 | A3:12 -:4 |
  D4:6 D4:2 F4:4 D4:4   | Eb4:12 Bb3:4 | A3:6 D4:2 F4:4 D4:4 | Eb4:6 D4:2 C4:8 |
  Bb3:6 A3:2 G3:8       | G3:6 Bb3:2 Eb4:8 | C#4:8 Bb3:4 A3:4 | A3:8 -:8`;

/** Three even strokes, and their answer. */
const CHALLENGE = `
  D4:4 D4:4 D4:4 -:2 A4:2  | F4:3 E4:3 D4:2 A3:8    | Eb4:4 Eb4:4 Eb4:4 -:2 Bb4:2 | A4:3 G4:3 E4:2 C#4:8 |
  A4:4 A4:4 A4:4 -:2 D5:2  | F5:3 D5:3 Bb4:2 F4:8   | G4:3 Bb4:3 D5:2 G5:4 F5:4   | E5:12 -:4 |
  D5:4 D5:4 D5:4 Bb4:2 G4:2 | A4:6 F4:2 D4:8        | Eb5:4 Eb5:4 Eb5:4 Bb4:2 G4:2 | Bb4:6 D5:2 F5:8 |
  G5:3 F5:3 D5:2 Bb4:8     | G5:3 F5:3 Eb5:2 Bb4:8  | A4:4 C#5:4 E5:4 G5:4        | A5:8 -:8`;

const FIRESIDE = `
  B4:6 D5:2 G4:8 | A4:4 F#4:4 D4:8 | E4:4 G4:4 B4:6 A4:2 | G4:12 -:4 |
  D5:6 B4:2 G4:4 B4:4 | C5:6 B4:2 A4:4 E4:4 | G4:4 E4:4 C5:4 B4:4 | A4:12 -:4`;

// biome-ignore format: a part reads best on one line.
export const EXPEDITION_PIECES: Record<ModeMusic, MusicPiece> = {
  pasture: readPiece({ beatsPerMinute: 112, chords: 'D C G D D C Em A G D Em Bm G C A D', layers: [
    { from: 0, level: 0.036, parts: [['flute', 0.45, AIR], ['harp', 0.6, '1:4 5:2 8:2 10:4 5:4', 2], ['strings', 0.1, '1+5:16']] },
    { from: 0.2, level: 0.055, parts: [['bass', 0.55, '1:3 1:1 5:2 1:2 8:3 5:1 1:4', 2], ['tom', 0.8, thrice('x:3 o:1 o:2 o:2 x:3 o:1 x:2 o:2', 'x:3 o:1 o:2 o:2 x:1 o:1 o:1 o:1 x:2 x:2')], ['drum', 1, 'x:8 x:8'], ['shaker', 0.3, '-:2 x:4 x:4 x:4 x:2']] },
    { from: 0.5, level: 0.048, parts: [['horn', 0.7, AIR], ['fiddle', 0.6, '8:2 5:1 8:1 10:1 8:1 5:2 12:2 10:1 8:1 10:1 8:1 5:2'], ['snare', 0.9, '-:4 x:7 o:1 x:4']] },
  ] }),
  heights: readPiece({ beatsPerMinute: 120, chords: 'Bm G A F#m Bm G E E G A Bm D Em G F# F#', layers: [
    { from: 0, level: 0.032, parts: [['chime', 0.4, STAIR], ['strings', 0.12, '5+8+10:16'], ['harp', 0.3, '1:3 5:3 8:3 12:7', 4]] },
    { from: 0.2, level: 0.055, parts: [['bass', 0.55, '1:6 1:6 5:4', 2], ['harp', 0.45, '1:1 5:1 8:1 1:1 5:1 8:1 10:1 12:1 1:1 5:1 8:1 1:1 5:1 8:1 12:1 10:1'], ['drum', 1.1, 'x:6 x:6 o:4'], ['shaker', 0.45, 'x:1 o:1 o:1 x:1 o:1 o:1 x:1 o:1 x:1 o:1 o:1 x:1 o:1 o:1 x:1 o:1']] },
    { from: 0.5, level: 0.048, parts: [['flute', 0.45, STAIR], ['horn', 0.45, '1+5:6 1+5:6 3+8:4'], ['snare', 1.1, thrice('-:6 x:6 x:4', '-:6 x:2 o:1 o:1 o:1 o:1 x:2 x:2')], ['cymbal', 0.7, 'x:16 | -:16 | -:16 | -:16']] },
  ] }),
  foundry: readPiece({ beatsPerMinute: 116, chords: 'Dm Eb Dm Cm Dm Eb Gm A Bb Eb Dm Cm Gm Eb A A', layers: [
    { from: 0, level: 0.036, parts: [['horn', 0.5, TOIL], ['strings', 0.2, '1+5:16', 2], ['anvil', 0.25, '-:12 x:4 | -:10 o:2 x:4']] },
    { from: 0.2, level: 0.058, parts: [['bass', 0.6, '1:2 1:1 1:1 1:2 8:2 1:2 1:1 1:1 5:2 1:2', 2], ['drum', 1.1, 'x:4 x:4 x:4 x:4'], ['anvil', 0.5, '-:4 x:6 o:2 x:4']] },
    { from: 0.5, level: 0.048, parts: [['horn', 0.55, '8+12:3 8+12:3 8+10:2 -:8 | 8+12:3 8+12:3 8+10:2 -:2 5:2 8:2 10:2'], ['fiddle', 0.45, '8:1 5:1 8:1 5:1 10:1 5:1 8:1 5:1 8:1 5:1 8:1 5:1 12:1 5:1 10:1 5:1', 4], ['tom', 1, '-:2 o:1 o:1 x:2 o:4 o:1 o:1 x:2 x:2']] },
  ] }),
  boss: readPiece({ beatsPerMinute: 148, chords: 'Dm Dm Eb A Dm Bb Gm A Gm Dm Eb Bb Gm Eb A A', layers: [
    { from: 0, level: 0.075, parts: [['horn', 0.75, CHALLENGE], ['bass', 0.6, '1:2 1:2 8:2 1:2 1:2 8:2 5:2 3:2', 2], ['drum', 1.2, thrice('x:4 x:4 x:6 o:2', 'x:4 x:4 x:2 o:2 x:2 x:2')], ['chime', 0.6, '1:16 | -:16']] },
    { from: 0.2, level: 0.036, parts: [['strings', 0.25, CHORD], ['snare', 1.3, thrice('-:4 x:3 o:1 -:4 x:2 o:2', '-:4 x:2 o:1 o:1 x:1 o:1 x:1 o:1 x:1 x:1 x:2')], ['cymbal', 0.8, 'x:16 | -:16 | -:16 | -:16']] },
    { from: 0.75, level: 0.042, parts: [['fiddle', 0.6, '12:1 10:1 8:1 5:1 10:1 8:1 5:1 3:1 8:1 5:1 3:1 1:1 3:1 5:1 8:1 10:1', 4], ['tom', 1, 'x:2 o:1 o:1 x:2 o:1 o:1 x:2 o:1 o:1 x:1 x:1 o:2'], ['anvil', 0.5, 'x:4 x:4 x:8']] },
  ] }),
  camp: readPiece({ beatsPerMinute: 72, chords: 'G D Em C G Am C D', layers: [
    { from: 0, level: 0.04, parts: [['harp', 0.75, FIRESIDE], ['harp', 0.4, RIPPLE, 2], ['flute', 0.14, '-:16 | -:16 | -:16 | -:16 | 5:16 | 3:16 | 3:16 | 3:16', 4]] },
  ] }),
};
