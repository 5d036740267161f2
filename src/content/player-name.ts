/** Letters and symbols that fonts draw as a blank: the Hangul fillers, empty Braille and the null notehead. */
const BLANKS = /[\s\u115f\u1160\u3164\uffa0\u2800\u{1d159}]+/gu;
/** Controls, and the marks that reorder or hide text. Joiners stay, since emoji and several scripts need them. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\ufffc]/gu;
/** A letter may carry a few accents, but not a tower of them. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Two names that differ only in what cannot be seen give the same text. */
export const visiblePartOf = (name: string): string => name.replace(IGNORABLE, '').replace(BLANKS, ' ').trim();

/** A name as it may be shown, of at most `maxLength` characters. One with nothing to see is empty. */
export function plainName(typed: string, maxLength: number): string {
  const plain = typed.normalize().replace(BLANKS, ' ').replace(UNPRINTABLE, '').replace(STACKED_MARKS, '$1');
  const name = [...plain.trim()].slice(0, maxLength).join('').trim();
  return /[^\s\p{M}]/u.test(visiblePartOf(name)) ? name : '';
}
