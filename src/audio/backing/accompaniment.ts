// Lines that suit any chords, and so any piece.
export const RIPPLE = '1:2 5:2 8:2 10:2 12:2 10:2 8:2 5:2';
export const CHORD = '1+5+10:16';
export const thrice = (bar: string, fourth: string): string => [bar, bar, bar, fourth].join('|');
