import { describe, expect, test } from 'vitest';
import { cueFor, footstepOf, plantedFoot } from '../../src/audio/cues.ts';
import { prominenceOf } from '../../src/audio/prominence.ts';
import { SOUND_NAMES, synthesise, variantsOf } from '../../src/audio/synthesis/sounds.ts';
import { SAMPLE_RATE } from '../../src/audio/synthesis/synth.ts';
import { emit, eventCodec } from '../../src/sim/events.ts';
import { LEFT, MOODS, RIGHT } from '../../src/sim/intent.ts';
import { startSession } from '../render/viewing.js';
import { bout, contentWithArena, FLOOR } from '../support/bout.js';

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const crossingsPerSecond = (samples) =>
  (samples.filter((sample, i) => sample * samples[i - 1] < 0).length / samples.length) * SAMPLE_RATE;

describe('synthesis', () => {
  test.each(SOUND_NAMES)('%s is heard, does not clip, and starts and ends without a click', (name) => {
    for (let variant = 0; variant < variantsOf(name); variant++) {
      const samples = synthesise(name, variant);
      expect(rmsOf(samples)).toBeGreaterThan(0.01);
      expect(peakOf(samples)).toBeLessThan(0.96);
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.001);
    }
  });

  test('variants differ, and each is the same every time', () => {
    expect(synthesise('step', 1)).toEqual(synthesise('step', 1));
    expect(synthesise('step', 1)).not.toEqual(synthesise('step', 0));
  });

  test.each([
    ['heavyHit', 'hit'],
    ['heavySwing', 'swing'],
  ])('%s is louder and deeper than %s', (heavyName, lightName) => {
    const [heavy, light] = [heavyName, lightName].map((name) => synthesise(name, 0));
    expect(rmsOf(heavy)).toBeGreaterThan(rmsOf(light));
    expect(crossingsPerSecond(heavy)).toBeLessThan(crossingsPerSecond(light));
  });
});

describe('cues', () => {
  test('every kind of event has a sound, and only news of the whole match comes from no direction', () => {
    const { world } = startSession();
    const kinds = eventCodec.fields.find(({ path }) => path.endsWith('kind')).choices;
    const projectile = world.content.effects.findIndex(({ look }) => look === 'javelin');
    const detailOf = (kind) => (kind === 'spent' ? projectile : 1);
    const cues = kinds.map((kind) =>
      cueFor({ ...emit(world, kind, 0, 1), hand: RIGHT, detail: detailOf(kind) }, world),
    );
    expect(kinds.filter((_, at) => !SOUND_NAMES.includes(cues[at]?.sound))).toEqual([]);
    expect(kinds.filter((_, at) => cues[at].reach === 'everywhere').join(' ')).toBe(
      'count fight suddenDeath over tremor crumble wave rest touch resume stalling depart arrive explore tale phase',
    );
  });

  test("in a crowd, the player's own blows, warnings and knockouts stand out from the rest", () => {
    const fractionOf = (bots, kind, attacker, target) => {
      const session = startSession({ bots });
      const event = emit(session.world, kind, attacker, target);
      return prominenceOf(event, cueFor(event, session.world), session);
    };
    const whole = [fractionOf('15', 'hit', 1, 0), fractionOf('15', 'windUp', 1, -1), fractionOf('15', 'ko', 1, 2)];
    expect([...whole, fractionOf('1', 'dash', -1, 1)]).toEqual([1, 1, 1, 1]);
    expect(fractionOf('15', 'hit', 1, 2)).toBeLessThan(0.4);
  });

  test('no cry, which keeps its strength at any distance, is as loud as a heavy hit', () => {
    for (const cry of ['warCry', 'whimper', 'yell'])
      expect(rmsOf(synthesise(cry, 0))).toBeLessThan(rmsOf(synthesise('heavyHit', 0)));
  });

  test('every answer to an attack has a sound of its own', () => {
    const { world } = startSession();
    const soundOf = (kind, detail) => cueFor({ ...emit(world, kind, 0, 1), ...detail }, world).sound;
    const sounds = [
      ...['hit', 'parry', 'clash', 'guardBreak', 'evade'].map((kind) => soundOf(kind)),
      soundOf('hit', { heavy: true }),
      soundOf('block', { guardHand: LEFT }),
      soundOf('block', { guardHand: RIGHT }),
    ];
    expect(new Set(sounds).size).toBe(sounds.length);
  });

  test('each look sets off with a sound of its own, and no effect hits with the sound of a blade', () => {
    const { world } = startSession();
    const soundOf = (kind, detail, heavy) => cueFor({ ...emit(world, kind, 0, 1), detail, heavy }, world).sound;
    const { effects } = world.content;
    const onsets = new Set(effects.map((_, index) => soundOf('effect', index)));
    expect(onsets.size).toBe(new Set(effects.map(({ look }) => look)).size);
    for (const heavy of [false, true]) {
      expect(effects.map((_, index) => soundOf('hit', index, heavy))).not.toContain(heavy ? 'heavyHit' : 'hit');
    }
  });

  test('only what cannot be blocked is announced across the arena', () => {
    const { world } = startSession();
    const isFar = (_, detail) => cueFor({ ...emit(world, 'cast', 0, -1), detail }, world).reach === 'far';
    expect(world.content.abilities.filter(isFar).map(({ id }) => id)).toEqual(['judgement']);
  });

  test('the three cries have a direction at any distance, and differ in loudness or pitch', () => {
    const { world } = startSession();
    const heard = MOODS.map((_, detail) => cueFor({ ...emit(world, 'mood', -1, 1), detail }, world));
    const cues = heard.filter(Boolean);
    expect(heard.map((cue) => cue?.reach ?? null)).toEqual([null, 'far', 'far', 'far', null]);
    const [warCry, whimper, yell] = cues.map(({ sound }) => synthesise(sound, 0));
    expect(rmsOf(whimper)).toBeLessThan(0.6 * Math.min(rmsOf(warCry), rmsOf(yell)));
    expect(crossingsPerSecond(yell)).toBeGreaterThan(1.2 * crossingsPerSecond(warCry));
  });

  test.each([
    [{}, 'step'],
    [{ look: 'timber' }, 'woodStep'],
    [{ look: 'snow' }, 'snowStep'],
    [{ surface: 'ice' }, 'iceStep'],
    [{ surface: 'mud' }, 'mudStep'],
  ])('a floor with %j sounds as %s', (floor, sound) => {
    const { world, me, run } = bout({ using: contentWithArena({ ...FLOOR, ...floor }) });
    run(3);
    expect(footstepOf(world, me.state).sound).toBe(sound);
  });

  test('a second of walking takes three to five steps', () => {
    const session = startSession({ mode: 'training', bots: '0' });
    const feet = Array.from({ length: 60 }, () => {
      session.advance(1 / 60, ({ controls }) => Object.assign(controls, { moveForward: 1 }));
      return plantedFoot(session.world.fighters[0]);
    });
    const steps = feet.filter((foot, i) => i > 0 && foot !== feet[i - 1]).length;
    expect(steps).toBeGreaterThanOrEqual(3);
    expect(steps).toBeLessThanOrEqual(5);
  });
});
