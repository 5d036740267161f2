// A profile as a file: the JSON that is stored, and nothing else.
import { InputError } from '../../content/input-error.ts';
import { decodeText } from '../../content/text.ts';
import { parseJson } from '../../content/validate.ts';
import { PROFILE_VERSION, type StoredProfile } from './profile.ts';

export const MAX_PROFILE_BYTES = 2 ** 20;

const SECTIONS = ['settings', 'persona', 'choices', 'practice', 'records'];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Throws an `InputError` whose message says what is wrong with "it". */
export function parseProfile(bytes: Uint8Array): StoredProfile {
  const text = decodeText('it', bytes);
  if (text.trim() === '') throw new InputError('it is empty');
  if (!text.trimStart().startsWith('{') && !text.includes('"settings"'))
    throw new InputError('it is not a Clangor profile');
  const found = parseWhole(text);
  if (!isRecord(found) || !('version' in found)) throw new InputError('it is not a Clangor profile');
  const { version } = found;
  if (typeof version === 'number' && version > PROFILE_VERSION) {
    throw new InputError(
      `it is from a newer Clangor: its format is ${version}, and this reads up to ${PROFILE_VERSION}`,
    );
  }
  if (!('settings' in found)) throw new InputError('it is not a Clangor profile');
  if (version !== PROFILE_VERSION)
    throw new InputError(`it is damaged: "version" must be the number ${PROFILE_VERSION}`);
  const broken = SECTIONS.find((name) => name in found && !isRecord(found[name]));
  if (broken) throw new InputError(`it is damaged: "${broken}" is not an object`);
  return found as StoredProfile;
}

export function isProfile(bytes: Uint8Array): boolean {
  try {
    return bytes.length <= MAX_PROFILE_BYTES && Boolean(parseProfile(bytes));
  } catch {
    return false;
  }
}

function parseWhole(text: string): unknown {
  try {
    return parseJson('it', text);
  } catch (error) {
    const unclosed = text.split('{').length > text.split('}').length;
    throw unclosed ? new InputError('it is cut short, or has lost a closing brace') : error;
  }
}
