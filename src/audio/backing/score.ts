// The music, in the notation of notation.ts. It is in D, as the bells of the count and the knockout are.
import { CHORD, RIPPLE, thrice } from './accompaniment.ts';
import { EXPEDITION_PIECES } from './expedition-score.ts';
import { readPiece } from './notation.ts';

const THEME_CHORDS = 'Dm Dm Bb C Dm F Gm A Bb F C Dm Bb Gm A A';

const THEME = `
  D4:6 A4:2 A4:4 G4:2 F4:2      | E4:2 F4:2 D4:8 -:2 A3:2        | D4:6 Bb4:2 Bb4:4 A4:2 F4:2     | G4:6 E4:2 C4:4 -:2 E4:2 |
  F4:3 G4:3 A4:2 D5:6 C5:2      | C5:3 A4:3 F4:2 A4:6 C5:2       | Bb4:3 A4:3 G4:2 D4:4 G4:2 F4:2 | E4:8 A4:6 -:2 |
  F5:6 D5:2 Bb4:4 C5:2 D5:2     | C5:6 A4:2 F4:4 G4:2 A4:2       | G4:3 C5:3 E5:2 G5:4 F5:2 E5:2  | F5:3 E5:3 D5:2 A4:8 |
  D5:6 F5:2 F5:4 D5:2 Bb4:2     | Bb4:3 D5:3 G5:2 F5:4 E5:2 D5:2 | E5:6 D5:2 C#5:4 B4:2 C#5:2     | A4:12 -:4`;

/** It moves where the theme holds. */
const DESCANT = `
  -:8 D5:4 F5:4 | A5:8 G5:2 F5:2 E5:2 F5:2 | F5:8 D5:8     | E5:8 G5:4 C6:4 |
  A5:8 F5:8     | A5:8 C6:4 A5:4           | G5:8 Bb5:8    | A5:4 G5:2 F5:2 E5:4 C#5:4 |
  D5:8 F5:8     | F5:8 A5:8                | E5:8 C5:8     | D5:8 F5:2 G5:2 A5:4 |
  Bb5:16        | G5:8 Bb5:8               | A5:8 E5:8     | E5:4 F5:2 G5:2 A5:4 C#6:4`;

const LULL = `
  A4:6 C5:2 F5:8       | E5:4 D5:2 C5:2 G4:8   | F4:4 A4:4 D5:6 C5:2 | D5:4 Bb4:4 F4:8 |
  G4:6 Bb4:2 D5:4 F5:4 | C5:6 A4:2 F4:4 A4:4   | Bb4:4 D5:4 G5:4 F5:4 | E5:12 -:4`;

// biome-ignore format: a part reads best on one line.
export const PIECES = {
  title: readPiece({ beatsPerMinute: 96, chords: THEME_CHORDS, layers: [
    { from: 0, level: 0.085, parts: [['harp', 0.55, RIPPLE, 2], ['horn', 0.75, THEME], ['strings', 0.16, CHORD], ['drum', 0.7, 'x:12 o:4 | x:16']] },
  ] }),
  fight: readPiece({ beatsPerMinute: 128, chords: THEME_CHORDS, layers: [
    { from: 0, level: 0.05, parts: [['bass', 0.55, '1:3 1:3 1:2 1:3 1:3 5:2', 2], ['drum', 1, thrice('x:6 o:2 x:8', 'x:6 o:2 x:4 o:2 o:2')], ['strings', 0.14, CHORD]] },
    { from: 0.2, level: 0.034, parts: [['harp', 0.5, '8:2 5:1 8:1 10:2 8:2 12:2 8:1 10:1 5:2 8:2'], ['snare', 1.3, thrice('-:4 x:8 x:4', '-:4 x:6 o:1 o:1 x:2 o:1 o:1')], ['shaker', 0.4, 'o:2 x:2 o:2 x:2 o:2 x:2 o:2 x:2']] },
    { from: 0.45, level: 0.055, parts: [['horn', 1, THEME], ['cymbal', 0.7, 'x:16 | -:16 | -:16 | -:16']] },
    { from: 0.75, level: 0.045, parts: [['flute', 0.45, DESCANT], ['fiddle', 0.55, '8:1 8:1 5:1 8:1 8:1 5:1 10:1 8:1 8:1 8:1 5:1 8:1 12:1 10:1 8:1 5:1'], ['tom', 1, thrice('x:3 o:3 x:2 -:2 o:1 o:1 x:2 o:2', 'x:2 o:1 o:1 x:2 o:1 o:1 x:1 o:1 x:1 o:1 x:1 x:1 x:1 x:1')], ['chime', 0.8, 'D4:16 | -:16 | -:16 | -:16 | D4:16 | -:16 | -:16 | A3:16']] },
  ] }),
  rest: readPiece({ beatsPerMinute: 96, chords: 'F C Dm Bb Gm F Gm C', layers: [
    { from: 0, level: 0.055, parts: [['harp', 0.6, RIPPLE, 2], ['flute', 0.5, LULL], ['strings', 0.1, CHORD]] },
  ] }),
  victory: readPiece({ beatsPerMinute: 128, chords: 'Bb C D', once: true, layers: [
    { from: 0, level: 0.1, parts: [['horn', 0.8, 'D4:2 F4:1 F4:1 Bb4:4 F4:2 Bb4:2 D5:4 | E4:2 G4:1 G4:1 C5:4 G4:2 C5:2 E5:4 | A4+D5+F#5:16'], ['strings', 0.3, CHORD], ['bass', 0.6, '1:8 1:8 | 1:8 1:8 | 1:16', 2], ['drum', 1.2, 'x:8 x:8 | x:8 o:2 o:2 x:2 x:2 | x:16'], ['cymbal', 0.8, '-:16 | -:16 | x:16']] },
  ] }),
  defeat: readPiece({ beatsPerMinute: 96, chords: 'Gm A Dm', once: true, layers: [
    { from: 0, level: 0.075, parts: [['horn', 0.6, 'D5:6 Bb4:2 G4:8 | A4:4 G4:4 F4:4 E4:4 | D4:16'], ['strings', 0.3, CHORD, 2], ['drum', 1, 'x:16'], ['chime', 0.7, '-:16 | -:16 | D4:16']] },
  ] }),
  ...EXPEDITION_PIECES,
};

export type PieceName = keyof typeof PIECES;
