import { ROOM_KEY } from './room-key.ts';
// Finds a room's code in whatever was typed or pasted.

export interface Invitation {
  readonly code: string;
  /** The link that named the room, if one did. */
  readonly link: URL | null;
}

const IN_LINK = new RegExp(`[?&]${ROOM_KEY}=([^&#\\s]+)`, 'i');
/** As in "Fight me in room K7QP.", which is all that some apps keep of a shared invitation. */
const IN_WORDS = /\b(?:room|code):?\s+([a-z\d]+)\s*(?:[.,!]|$)/i;
const CLOSING_MARKS = /[.,!;)\]>"'”’]+$/;
const SEPARATORS = /[\s\p{Cf}\p{Pd}"'“”‘’]/gu;

/** Mail and chat services wrap a link in one of their own. */
function unwrapped(text: string): string {
  const wrapped = /=(https?(?::|%3A)[^&\s]*%3D[^&\s]*)/i.exec(text);
  return wrapped && !IN_LINK.test(text) ? (new URLSearchParams(`to=${wrapped[1]}`).get('to') ?? text) : text;
}

/** Text with no code in it is returned unchanged, to be refused. Reduced to its letters, it would name some room. */
export function readInvitation(typed: string): Invitation {
  // An input method may type full-width letters.
  const text = unwrapped(typed.normalize('NFKC'));
  const named = (IN_LINK.exec(text) ?? IN_WORDS.exec(text))?.[1];
  const code = (named ?? text).trim().replace(CLOSING_MARKS, '').replace(SEPARATORS, '');
  if (!/^[a-z\d]*$/i.test(code)) return { code: typed, link: null };
  const href = text
    .match(/https?:\/\/\S+/gi)
    ?.find((each) => IN_LINK.test(each))
    ?.replace(CLOSING_MARKS, '');
  return { code: code.toUpperCase(), link: href && URL.canParse(href) ? new URL(href) : null };
}
