// The one way from a file's bytes to its text.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InputError } from './input-error.ts';

/** What the decoder leaves for bytes that it cannot read, and what UTF-16 with no byte-order mark is full of. */
const UNREADABLE = /[\uFFFD\0]/;

/** Reads UTF-8, or UTF-16 with its byte-order mark, as the Encoding Standard's "decode" does. */
export function decodeText(file: string, bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, 'utf-8');
  const at = text.search(UNREADABLE);
  if (at < 0) return text;
  if (text.includes('\0\0')) throw new InputError(`${file} is not a text file`);
  const line = text.slice(0, at).split('\n').length;
  throw new InputError(`${file} is not UTF-8 text: line ${line} has an unreadable character; save it as UTF-8`);
}

/** A replacement character that is meant is escaped, or `decodeText` would take it for damage. */
export const encodeJson = (json: string): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(json.replaceAll('\uFFFD', '\\ufffd'));
