import { expect, test } from 'vitest';
import { parseClip } from '../../src/content/clip.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { Playback } from '../../src/replay/playback.ts';
import { summarise } from '../../src/replay/summary.ts';
import { RIGHT } from '../../src/sim/intent.ts';
import { objectsDrawnIn } from './drawn.js';
import { fixture } from './recorded.js';

const centimetres = ({ x, y, z }) => [x, y, z].map((metres) => Math.round(metres * 100)).join(' ');

/** How many events of each kind there are, and where each head and right fist is on a few ticks. */
async function played(name, ticks) {
  const replay = await readReplay(fixture(name));
  const playback = new Playback(replay);
  const [events, poses] = [{}, []];
  for (const tick of [...ticks, replay.lastTick]) {
    playback.playTicks(tick - playback.tick);
    for (const { kind } of playback.events) events[kind] = (events[kind] ?? 0) + 1;
    const present = playback.poses.filter((pose) => pose.present).slice(0, 3);
    poses.push(present.map(({ head, arms }) => `${centimetres(head)}, ${centimetres(arms[RIGHT].end)}`).join('; '));
  }
  const { mode, arena, ticks: length, winner, kos, fighters } = summarise(replay);
  const match = `${mode} on ${arena}: ${fighters.map(({ fighter, weapon }) => `${fighter} with ${weapon}`).join(', ')}`;
  const counts = Object.entries(events).map((entry) => entry.join(' '));
  return {
    match,
    length,
    winner,
    kos: kos.map(({ tick, target }) => `${target} at ${tick}`),
    events: counts.join(', '),
    poses,
  };
}

test('a duel in format 1 opens whole', async () => {
  expect(await played('duel-1.clangor', [200, 350, 500])).toEqual({
    events:
      'count 2, fight 1, cast 4, unleash 4, effect 5, spent 2, hit 4, land 3, block 2, primed 2, swing 6, heavy 2, windUp 1, ko 1, over 1',
    kos: ['1 at 569'],
    length: 628,
    match: 'stock on ring: warden with sword, fuse with hammer',
    poses: [
      '0 165 148, 17 114 106; -2 152 -207, -43 100 -153',
      '-34 165 212, 5 114 188; 84 153 75, 35 91 34',
      '280 165 -292, 303 140 -293; 325 152 -371, 282 126 -401',
      '355 165 -426, 378 132 -477',
    ],
    winner: 0,
  });
});

test('a Siege in format 1 opens whole', async () => {
  expect(await played('siege-1.clangor', [400, 800])).toEqual({
    events:
      'count 2, fight 1, wave 1, respawn 7, stepUp 6, cast 5, windUp 47, unleash 5, effect 6, hit 34, mood 40, spent 3, modifierAdded 4, land 8, primed 1, modifierRemoved 3, swing 38, ko 2, parry 1, escape 1, block 3, tech 2, jump 1',
    kos: ['2 at 430', '5 at 632'],
    length: 1100,
    match: 'siege on sanctum: warden with sword, fletch with spear',
    poses: [
      '1181 72 84, 1162 5 109; 1063 163 124, 1057 133 163; 1163 131 217, 1217 115 252',
      '854 125 94, 894 66 111; 1053 151 106, 1060 101 73; 718 157 74, 682 85 110',
      '924 97 -68, 864 66 -82; 1234 94 32, 1232 30 -1; 883 158 -18, 856 95 11',
    ],
    winner: null,
  });
});

test.each(['abilities-1', 'tanks-1'])(
  'in %s, every object is drawn where format 1 drew it, also when saved again',
  async (name) => {
    const lines = new TextDecoder()
      .decode(fixture(`${name}.drawn.txt`))
      .trim()
      .split(/\r?\n/);
    const opened = await readReplay(fixture(`${name}.clangor`));
    for (const replay of [opened, await readReplay(await writeReplay(opened))]) {
      const playback = new Playback(replay);
      for (const line of lines) {
        playback.playTicks(Number.parseInt(line, 10) - playback.tick);
        expect(`${playback.tick}: ${objectsDrawnIn(playback).join(', ')}`).toBe(line);
      }
    }
  },
);

test('a motion clip opens whole', () => {
  const text = new TextDecoder().decode(fixture('chop.json'));
  const frames = parseClip('chop.json', text);
  expect(frames).toEqual(JSON.parse(text).frames);
  expect(frames).toHaveLength(125);
});
