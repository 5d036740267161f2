// The size of five minutes of four players, and what recording them costs. With CLANGOR_CLIPS set to a folder of motion
// clips, the VR players move as those do; otherwise they are those of brawl.js.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseClip, readFrame } from '../src/content/clip.ts';
import { decodeText } from '../src/content/text.ts';
import { advanceMatch, createMatch } from '../src/match/match.ts';
import { parseSetup } from '../src/match/setup.ts';
import { readReplay, writeReplay } from '../src/replay/file.ts';
import { Playback } from '../src/replay/playback.ts';
import { Recorder } from '../src/replay/recorder.ts';
import { summarise } from '../src/replay/summary.ts';
import { trackingShape } from '../src/sim/intent.ts';
import { median } from '../src/sim/math/scalar.ts';
import { NONE } from '../src/sim/specs.ts';
import { TrackingSampler } from '../src/sim/swing/tracking-sampler.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../src/sim/time.ts';
import { content } from '../tests/support/bout.js';
import { brawler } from './brawl.js';
import { report } from './report.js';
import { microsecondsOf } from './tick/meters.js';

const TICKS = 5 * 60 * TICKS_PER_SECOND;
const FOUR = { mode: 'timed', minutes: '5', bots: '3', foe: 'any', level: '4' };

const folder = process.env.CLANGOR_CLIPS;
const clips = (folder ? readdirSync(folder) : [])
  .filter((name) => name.endsWith('.json'))
  .map((name) => parseClip(name, decodeText(name, readFileSync(join(folder, name)))));

/** Runs about as a brawler does, with the head and hands of one clip after another. */
function dancer(seed, ownFighter) {
  const run = brawler(seed, ownFighter);
  const sampler = new TrackingSampler();
  const tracking = trackingShape.create();
  let [turn, next, startSeconds, seconds, pushedSeconds] = [seed, 0, 0, 0, -1];
  return (intent) => {
    run(intent);
    seconds += TICK_SECONDS;
    while (pushedSeconds < seconds) {
      const frames = clips[turn % clips.length];
      pushedSeconds = startSeconds + frames[next][0] - frames[0][0];
      sampler.push(pushedSeconds, readFrame(tracking, frames[next]));
      if (++next === frames.length) [turn, next, startSeconds] = [turn + 1, 0, pushedSeconds + TICK_SECONDS];
    }
    sampler.sample(intent.tracking, seconds);
  };
}

async function measure(name, player, atMost) {
  const setup = { ...parseSetup(content, FOUR), spectate: true };
  const match = createMatch(content, setup);
  const sources = player ? match.world.fighters.map((fighter) => player(fighter.id + 1, () => fighter)) : [];
  if (player) match.players.fill({ kind: 'person' });
  const recorder = new Recorder({ ...match, you: NONE }, 'local', setup);
  while (match.world.tick < TICKS) {
    for (const [id, source] of sources.entries()) source(match.intents[id]);
    advanceMatch(match);
    recorder.stepped(match.intents);
  }
  const file = await writeReplay(recorder.take());
  const replay = await readReplay(file, content);
  const playback = new Playback(replay);
  const cuts = Array.from({ length: 101 }, (_, cut) => {
    const began = performance.now();
    playback.seek((cut * 7919) % TICKS);
    return performance.now() - began;
  });
  report(`five minutes of ${name}`, file.length / 1e6, 'MB', { atMost });
  report('  cutting to a moment, median', median(cuts), 'ms');
  report('  files that verify', Number(summarise(replay).verified), 'of 1', { atLeast: 1 });
}

function fight(recorded) {
  const setup = { ...parseSetup(content, { ...FOUR, bots: '15', arena: 'sanctum' }), spectate: true };
  let match;
  let recorder;
  return {
    rewind() {
      match = createMatch(content, setup);
      recorder = recorded ? new Recorder({ ...match, you: NONE }, 'local', setup) : null;
    },
    tick() {
      advanceMatch(match);
      recorder?.stepped(match.intents);
    },
  };
}

await measure('four flat bots', null, 2);
await measure('four VR brawlers', brawler, 6);
if (clips.length > 0) await measure(`four VR players on ${clips.length} recorded clips`, dancer, 6);

const [plain, recorded] = [fight(false), fight(true)];
const [without, within] = microsecondsOf(plain, recorded);
report('recording adds to a tick of 16 bots', within - without, `µs, to ${Math.round(without)}`);
