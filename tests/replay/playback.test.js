import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ASSET_FILES, loadContent } from '../../src/content/index.ts';
import { BitReader, BitWriter } from '../../src/match/frames/bits.ts';
import { createFrame, packFrame } from '../../src/match/frames/frame.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { readManifest } from '../../src/replay/manifest.ts';
import { Playback } from '../../src/replay/playback.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { summarise } from '../../src/replay/summary.ts';
import { Track } from '../../src/replay/track.ts';
import { eventCodec } from '../../src/sim/events.ts';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { distance } from '../../src/sim/math/vec3.ts';
import { hashWorld, packSections, section } from '../../src/sim/state/save.ts';
import { content } from '../support/bout.js';
import { poseAt } from '../support/poses.js';
import { swingAbout } from '../support/reference-match.js';
import { MIXED, record, rewritten } from './recorded.js';

const TICKS = 700;

function frameOf(world) {
  const frame = createFrame(world);
  packFrame(frame, world);
  return frame.join();
}

const textOf = (events) => packSections(events.map((event) => section('event', eventCodec, event))).join();

const fistOf = (pose) => ({ ...pose.arms[RIGHT].end });

/** An absent fighter's pose is meaningless. */
const bodyOf = (pose) => pose.present && pose;

const live = [];
const replay = record(MIXED, TICKS, {
  afterTick(world) {
    const fists = world.fighters.map(({ id }) => fistOf(poseAt(world, id, world.tick)));
    live[world.tick] = { frame: frameOf(world), events: textOf(world.events), fists, hash: hashWorld(world) };
  },
});
const file = await writeReplay(replay);

/** Every pose of a replay, a tenth of a second apart. */
function posesOf(played) {
  const playback = new Playback(played);
  const poses = [];
  for (; !playback.hasEnded; playback.playTicks(6)) poses.push(JSON.stringify(playback.poses));
  return poses;
}

test('any rows of integers come back as they went in', () => {
  const value = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer(), fc.constantFrom(2 ** 31 - 1, -(2 ** 31)));
  const roundTrip = fc.property(fc.array(fc.array(value, { minLength: 4, maxLength: 4 })), (rows) => {
    const [writer, written, read] = [new BitWriter(), new Track(4), new Track(4)];
    for (const row of rows) written.write(writer, Int32Array.from(row));
    const reader = new BitReader(writer.finish());
    for (const row of rows) {
      read.read(reader);
      expect([...read.row]).toEqual(row);
    }
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 200 });
});

test('a file plays every state and event of its match, and its poses', async () => {
  const playback = new Playback(await readReplay(file));
  let astray = 0;
  while (!playback.hasEnded) {
    playback.playTicks(1);
    const { frame, events, fists } = live[playback.tick];
    expect([frameOf(playback.world), textOf(playback.events)]).toEqual([frame, events]);
    astray += playback.poses.filter((pose, id) => pose.present && distance(fistOf(pose), fists[id]) > 0.01).length;
  }
  expect(playback.tick).toBe(replay.lastTick);
  // The simulation poses a fighter before the tick's blows land and its state is rounded, and a replay after.
  expect(astray / (3 * playback.tick)).toBeLessThan(0.02);
});

test('a cut to any moment, either way, shows what playing up to it does, and nothing happens on the way', () => {
  const cutting = new Playback(replay);
  for (const tick of [500.25, 119, 120.5, 121, 360, 1]) {
    const playing = new Playback(replay);
    playing.playTicks(tick - 1);
    cutting.seek(tick);
    expect(frameOf(cutting.world)).toBe(live[Math.ceil(tick)].frame);
    expect([cutting.poses.map(bodyOf), cutting.events]).toEqual([playing.poses.map(bodyOf), []]);
  }
});

test("a replay plays the same after a weapon's figures and keys have changed", async () => {
  const before = { ...ASSET_FILES };
  const edit = (path, change) => (before[path] = JSON.stringify(JSON.parse(before[path], change)));
  edit('assets/weapons/sword.json', (key, value) => (key === 'radius' ? value * 1.5 : value));
  edit('assets/moves/sword.json', (key, value) => {
    if (key === 'damage' || key === 'startupTicks') return value + 2;
    return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite)
      ? value.map((n) => n * 0.8)
      : value;
  });
  const old = record(MIXED, 400, { content: loadContent(before) });
  const opened = await readReplay(await writeReplay(old), content);
  expect(posesOf(opened)).toEqual(posesOf(old));
  expect(posesOf({ ...opened, content })).not.toEqual(posesOf(old));
  expect((await readReplay(file, content)).content).toBe(content);
});

test('fields are found by path and choices by name, whatever has been added, dropped or made finer since', async () => {
  const older = await rewritten(file, ({ layout }) => {
    const field = (fields, wanted) => fields.find(({ path }) => path === wanted);
    field(layout.fighter, '.stamina').path = '.breath';
    field(layout.fighter, '.position.x').stepsPerUnit /= 2;
    field(layout.progress, '.phase').choices = ['over', 'countdown', 'fight'];
    const kinds = field(layout.event, '.kind').choices;
    kinds[kinds.indexOf('swing')] = 'flourish';
  });
  const [then, now] = [new Playback(await readReplay(older)), new Playback(replay)];
  for (const playback of [then, now]) playback.playTicks(400);
  expect(then.world.phase).toBe('countdown');
  expect(then.world.fighters.map(({ stamina }) => stamina)).toEqual([100, 100, 100]);
  expect(then.world.fighters[1].position).toEqual({
    ...now.world.fighters[1].position,
    x: 2 * now.world.fighters[1].position.x,
  });
  expect(then.events).toEqual(now.events.filter(({ kind }) => kind !== 'swing'));
  expect(then.events.length).toBeLessThan(now.events.length);
});

test('an older manifest goes through each migration since its format, in order', async () => {
  const migrations = ['a', 'b'].map((letter) => (manifest) => ({ ...manifest, arena: manifest.arena + letter }));
  await rewritten(file, (json) => {
    expect([1, 2, 3].map((version) => readManifest(json, version, migrations).arena)).toEqual([
      'ringab',
      'ringb',
      'ring',
    ]);
  });
});

test('a replay is verified under the same rules only, and a state that the rules do not give is named', async () => {
  const summaryAfter = async (change) => summarise(await readReplay(await rewritten(file, change), content));
  expect(await summaryAfter(() => {})).toMatchObject({ verified: true, hash: live[replay.lastTick].hash });
  expect(await summaryAfter((json) => (json.gameVersion = 'old'))).toMatchObject({
    verified: null,
    reason: 'other rules',
  });
  expect((await summaryAfter((json) => (json.hashes[0].hash = '0'))).reason).toMatch(
    /its hash is not that of the rules/,
  );
  for (const amends of [false, true]) {
    const afterTick = (world, recorder) => {
      if (world.tick !== 190) return;
      world.fighters[1].percent = 50;
      if (amends) recorder.amended();
    };
    expect(summarise(record(MIXED, 200, { afterTick }))).toMatchObject({
      verified: false,
      reason: expect.stringMatching(/^on tick 19[01], fighters\[1\]\.percent is 800, and the rules give 0$/),
    });
  }
});

test("a person's Siege verifies, with their skill, a change of hands and slowed opponents", () => {
  const session = new LocalSession(content, parseSetup(content, { mode: 'siege', bots: '2' }), { sword: 3 });
  session.observer = new Recorder(session, 'local', null);
  while (session.world.tick < 500) {
    session.applyAssists(session.world.tick < 250 ? RIGHT : LEFT, session.world.tick < 400);
    session.advance(0.05, (intent) => swingAbout({ world: session.world, intents: [intent] }));
  }
  expect(summarise(session.observer.take())).toMatchObject({ mode: 'siege', verified: true });
});

test("a defender's fall into the void has one mark, though they come back from it down", () => {
  const afterTick = ({ tick, fighters }) => Object.assign(fighters[0].position, tick === 200 ? { x: 500 } : {});
  const { marks } = record({ mode: 'siege', bots: '1' }, 330, { afterTick });
  expect(marks.map(({ tick, target }) => [tick, target])).toEqual([[201, 0]]);
});

test('a recording that outgrows its memory keeps its end, which still plays', () => {
  const tail = record(MIXED, TICKS, { maxBytes: 12_000 });
  expect(tail.reels.slice(0, -1).reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThanOrEqual(12_000);
  const playback = new Playback(tail);
  expect(playback.tick).toBeGreaterThan(200);
  expect(frameOf(playback.world)).toBe(live[playback.tick].frame);
  expect(summarise(tail)).toMatchObject({ ticks: replay.lastTick, verified: null });
});
