// Engines word a JSON syntax error each in their own way, and seldom give the line or the fix.

const SLIPS = {
  comment: 'a comment; remove it',
  comma: 'a comma after the last item; remove it',
  fence: 'a Markdown fence; remove it',
  number: 'NaN or Infinity; give a finite number',
  quote: 'the wrong kind of quotation mark; use "',
};

/** Strings are matched only to be passed over. */
const TOKENS =
  /"(?:[^"\\\n]|\\.){0,10000}"?|(?<comment>\/[/*]|#)|(?<comma>,\s*[\]}])|(?<fence>```)|(?<number>NaN|Infinity)|(?<quote>['‘’“”„])/g;

/** Names the first of the mistakes that people often make in JSON, if `source` has one. */
export function findSlip(source: string): string | null {
  if (source.trim() === '') return 'it is empty';
  for (const { groups = {}, index } of source.matchAll(TOKENS)) {
    const [, slip] = Object.entries(SLIPS).find(([kind]) => groups[kind]) ?? [];
    if (slip) return `line ${source.slice(0, index).split('\n').length} has ${slip}`;
  }
  return null;
}
