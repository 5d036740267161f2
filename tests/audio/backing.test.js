import { describe, expect, test } from 'vitest';
import { airsOf, findSource } from '../../src/audio/backing/ambience.ts';
import { Blades } from '../../src/audio/backing/blades.ts';
import { LOOPS } from '../../src/audio/backing/loops.ts';
import { dangerIn, pieceFor } from '../../src/audio/backing/mood.ts';
import { readPiece } from '../../src/audio/backing/notation.ts';
import { record } from '../../src/audio/backing/recording.ts';
import { PIECES } from '../../src/audio/backing/score.ts';
import { PlaybackRate } from '../../src/audio/pace.ts';
import { SAMPLE_RATE } from '../../src/audio/synthesis/synth.ts';
import { Button, RIGHT } from '../../src/sim/intent.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { enemiesOf } from '../../src/sim/modes/expedition/state.ts';
import { crumbleTickOf } from '../../src/sim/rules/crumbling.ts';
import { content, startSession } from '../render/viewing.js';
import { content as expedition, explore, startRun } from '../support/expedition.js';

const LAYERS = Object.entries(PIECES).flatMap(([name, { layers }]) =>
  layers.map((each, at) => [`${name} ${at}`, each]),
);

test.each([...Object.entries(LOOPS), ...LAYERS])('%s is heard, does not clip, and loops with no click', (_, track) => {
  const out = record(track);
  let [peak, largestStep] = [0, 0];
  for (let i = 1; i < out.length; i++) {
    peak = Math.max(peak, Math.abs(out[i]));
    largestStep = Math.max(largestStep, Math.abs(out[i] - out[i - 1]));
  }
  expect(peak).toBeGreaterThan(0.02);
  expect(peak).toBeLessThan(0.8);
  expect(Math.abs(out[0] - out.at(-1))).toBeLessThan(largestStep);
});

describe('music', () => {
  const pieceOf = (line) =>
    readPiece({ beatsPerMinute: 240, chords: 'Dm', layers: [{ from: 0, level: 1, parts: [['flute', 1, line, 4]] }] });

  test.each([
    ['A4', 440],
    ['Bb3', 233],
    ['3', 349],
  ])('%s over D minor sounds at %i Hz', (name, hertz) => {
    const [strike] = pieceOf(`${name}:16`).layers[0].strikes();
    const samples = strike.synthesise().subarray(0, SAMPLE_RATE);
    const cycles = samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length;
    expect(Math.abs(cycles - hertz)).toBeLessThanOrEqual(1);
  });

  test('a bar of the wrong length, or a wrong note, is named', () => {
    expect(() => [...pieceOf('A4:8 -:4').layers[0].strikes()]).toThrow('"A4:8 -:4" has 12 steps');
    expect(() => [...pieceOf('H4:16').layers[0].strikes()]).toThrow('"H4" is neither');
  });

  test('layers join as an opponent nears, percent rises and the last stock comes', () => {
    const session = startSession({ mode: 'stock' });
    const { world } = session;
    const [me, foe] = world.fighters;
    const layersAfter = (change) => {
      change();
      return PIECES.fight.layers.filter(({ from }) => dangerIn(session) >= from).length;
    };
    world.phase = 'fight';
    const changes = [
      () => Object.assign(foe.position, me.position, { x: 30 }),
      () => Object.assign(foe.position, me.position),
      () => Object.assign(me, { percent: 70 }),
      () => Object.assign(me, { stocks: 1 }),
    ];
    expect(changes.map(layersAfter)).toEqual([1, 2, 3, 4]);
  });

  test('a camp, each region and a boss have a piece of their own', () => {
    const islands = ['toll-house', 'floes', 'gantry', 'the-anvil'].map((id) => explore(id));
    const pieces = [startRun(), ...islands].map(({ world }) => pieceFor({ world, you: 0 }, false));
    expect(pieces).toEqual(['camp', 'pasture', 'heights', 'foundry', 'boss']);
  });

  test('exploring unseen is quiet, however hurt the hero and near the enemy, until it notices', () => {
    const { world, you } = explore('toll-house');
    const [guard] = enemiesOf(world);
    const playing = ({ music }) =>
      PIECES[music].layers.filter(({ from }) => dangerIn({ world, you: 0 }) >= from).length;
    Object.assign(you, { percent: 80 }).position.z = guard.position.z + 3;
    expect(expedition.regions.map(playing)).toEqual([1, 1, 1]);
    guard.intent.mood = 'steady';
    expect(expedition.regions.map(playing)).toEqual([3, 3, 3]);
  });

  test('a lost Siege is a defeat for those who watch it too', () => {
    const { world } = startSession({ mode: 'siege' });
    const pieces = [0, 1].map((winner) => pieceFor({ world: { ...world, phase: 'over', winner }, you: -1 }, false));
    expect(pieces).toEqual(['victory', 'defeat']);
  });

  test('the piece follows the title, a rest between waves, and who won', () => {
    const session = startSession({ mode: 'siege' });
    const { world } = session;
    const pieceAfter = (resting, phase, winner) => {
      world.modeState.resting = resting;
      Object.assign(world, { phase, winner });
      return pieceFor(session, false);
    };
    const { team } = world.fighters[0];
    expect([
      pieceFor(session, true),
      pieceAfter(false, 'fight', -1),
      pieceAfter(true, 'fight', -1),
      pieceAfter(true, 'over', team),
      pieceAfter(false, 'over', team + 1),
    ]).toEqual(['title', 'fight', 'rest', 'victory', 'defeat']);
  });
});

describe('ambience', () => {
  test('no two arenas have the same air', () => {
    expect(new Set(content.arenas.map((arena) => airsOf(arena).join())).size).toBe(content.arenas.length);
  });

  test('water is heard from its nearest edge until it falls, and ground rumbles only before it does', () => {
    const { world } = startSession({ mode: 'stock', arena: 'split' });
    const [place, ear] = [vec3(), vec3(20, 0, 5)];
    expect(findSource(place, 'water', world, ear)).toBe(true);
    expect([place.x, place.z].map(Math.round)).toEqual([14, 5]);
    expect(findSource(place, 'rumble', world, ear)).toBe(false);
    world.fightTicks = crumbleTickOf(world, 1) - 60;
    expect(findSource(place, 'rumble', world, ear)).toBe(true);
    world.crumbled = 3;
    expect(findSource(place, 'water', world, ear)).toBe(false);
  });
});

describe('a blade', () => {
  function listenTo(weapon, controls) {
    const session = startSession({ mode: 'training', bots: '0', weapon });
    const blades = new Blades();
    return Array.from({ length: 70 }, (_, frame) => {
      session.advance(1 / 60, (intent) => Object.assign(intent.controls, { buttons: 0 }, controls(frame)));
      blades.update(session, 1 / 60);
      return { ...blades.all[RIGHT] };
    });
  }
  const tap = (frame) => ({ buttons: frame === 5 ? Button.light : 0 });
  const loudestOf = (frames) => frames.reduce((best, each) => (each.loudness > best.loudness ? each : best));

  test('swells and dies away through a swing, and is silent on a run', () => {
    const swing = listenTo('sword', tap).map(({ loudness }) => loudness);
    expect([swing[0], swing.at(-1)]).toEqual([0, 0]);
    expect(Math.max(...swing)).toBeGreaterThan(0.6);
    expect(new Set(swing).size).toBeGreaterThan(8);
    expect(loudestOf(listenTo('sword', () => ({ moveForward: 1 }))).loudness).toBe(0);
  });

  test('is lower on a heavier weapon', () => {
    expect(loudestOf(listenTo('hammer', tap)).hertz).toBeLessThan(0.7 * loudestOf(listenTo('sword', tap)).hertz);
  });
});

test('slow motion lowers the pitch, a pause plays no time, and scrubbing is a jump', () => {
  const pace = new PlaybackRate();
  const world = { tick: 0 };
  const play = (frames, ticks) => {
    for (let frame = 0; frame < frames; frame++) {
      world.tick += ticks;
      pace.update({ world, blend: 0 }, 1 / 60);
    }
    return [Number(pace.rate.toFixed(1)), pace.playedSeconds > 0, pace.hasJumped];
  };
  expect([play(60, 1), play(60, 0), play(1, -50), play(90, 0.25)]).toEqual([
    [1, true, false],
    [1, false, false],
    [1, false, true],
    [0.6, true, false],
  ]);
});
