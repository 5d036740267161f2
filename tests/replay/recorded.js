import { readFileSync } from 'node:fs';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { seal, unseal } from '../../src/replay/envelope.ts';
import { joinBody, splitBody } from '../../src/replay/file.ts';
import { FORMAT_VERSION } from '../../src/replay/manifest.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { NONE } from '../../src/sim/specs.ts';
import { content as todays } from '../support/bout.js';

export const MIXED = { bots: '2', 'vr-bots': '1', foe: 'any', level: '4', stocks: '1', seed: '3' };

/** Records a match between bots, to its end or for so many ticks. */
export function record(values, ticks, { content = todays, afterTick = () => {}, maxBytes } = {}) {
  const setup = { ...parseSetup(content, values), spectate: true };
  const match = createMatch(content, setup);
  const recorder = new Recorder({ ...match, you: NONE }, 'local', setup, maxBytes);
  while (match.world.phase !== 'over' && match.world.tick < ticks) {
    advanceMatch(match);
    recorder.stepped(match.intents);
    afterTick(match.world, recorder);
  }
  return recorder.take();
}

/** A file with its insides changed, and sealed again so that no checksum gives that away. */
export async function rewritten(file, change) {
  const { version, body } = await unseal(file, FORMAT_VERSION);
  const { json, stream } = splitBody(body);
  change(json, stream);
  return seal(version, joinBody(json, [stream]));
}

export const fixture = (name) => new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
