// What a VR player sees, hears and feels of a weapon that meets something, on the real simulation.
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { SteelHaptics } from '../../../src/app/vr/steel-haptics.ts';
import { Blades } from '../../../src/audio/backing/blades.ts';
import { cueFor } from '../../../src/audio/cues.ts';
import { palettesFor } from '../../../src/content/palettes.ts';
import { burstFor } from '../../../src/render/effects/bursts.ts';
import { Cast } from '../../../src/render/figures/cast.ts';
import { eventCodec } from '../../../src/sim/events.ts';
import { LEFT, RIGHT, SIDES } from '../../../src/sim/intent.ts';
import { distance, vec3 } from '../../../src/sim/math/vec3.ts';
import { FLAWS, MATERIALS } from '../../../src/sim/specs.ts';
import { Vibrator } from '../../../xr/vibrator.ts';
import { ease, pitch } from '../../browser/rig/motion.js';
import { sceneOf } from '../../render/siege-scenes.js';
import { bout, box, contentWithArena, FACE_TO_FACE, FLOOR } from '../../support/bout.js';

const wallOf = (look) => contentWithArena(FLOOR, { ...box([0, 1.5, -1.7], [6, 3, 1]), look });
/** The point is pushed slowly into the wall, and then drawn along it. */
const pressing = (t) => [0.1 + 0.3 * ease(t, 1.2, 1.5), 1.3, -0.1 - 0.35 * ease(t, 0.2, 1), ...pitch(0)];

function inHeadset(options) {
  const game = bout(options);
  const { world, me } = game;
  const cast = new Cast(world, palettesFor('ring'));
  const scene = () => sceneOf(game);
  /** Draws a frame with the grips moved on by `ahead` since the tick. Returns what was drawn of the player's own. */
  function draw(ahead = 0, more = {}) {
    const embodied = me.intent.tracking.grips.map(({ position: { x, y, z }, rotation }) => ({
      tracked: true,
      position: vec3(x, y, z - ahead),
      rotation,
    }));
    const added = [];
    cast.batch.add = (mesh, { opacity }, frame) => {
      if (frame.isMatrix4) added.push({ mesh, opacity, at: new Vector3().setFromMatrixPosition(frame) });
    };
    cast.update(scene(), 1 / 60, { eye: vec3(0, 1.65, 0), embodied, showOwnHands: true, ...more });
    const [actor] = cast.actors;
    return SIDES.map((side) => {
      const [fist, outline] = added.filter(({ mesh }) => mesh === actor.meshes.ownHands[side]);
      const weapon = added.find(({ mesh }) => mesh === actor.weaponMeshes[side].mesh);
      return { fist, outline, weapon, grip: embodied[side].position };
    });
  }
  return { ...game, scene, draw };
}

describe('the own weapon', () => {
  test('is at the newest grip while it is free, with no outline', () => {
    const { me, draw } = inHeadset({ using: wallOf('masonry') });
    me.perform(0.2, (t) => ({ right: pressing(t) }));
    const { weapon, outline, grip } = draw(0.05)[RIGHT];
    expect([distance(weapon.at, grip), outline]).toEqual([0, undefined]);
  });

  test('stays where a wall has stopped it, with the fist on it and a faint outline at the real hand', () => {
    const { me, draw } = inHeadset({ using: wallOf('masonry') });
    me.perform(1.1, (t) => ({ right: pressing(t) }));
    const { weapon, fist, outline, grip } = draw(0.1)[RIGHT];
    expect(distance(weapon.at, me.pose().arms[RIGHT].end)).toBeLessThan(0.001);
    expect([distance(fist.at, weapon.at), distance(outline.at, grip)]).toEqual([0, 0]);
    expect(distance(weapon.at, grip)).toBeGreaterThan(0.09);
    expect(outline.opacity).toBeLessThan(0.5);
  });

  test('is a ghost while the view is out of its body', () => {
    const { me, draw } = inHeadset();
    me.perform(0.2, () => ({}));
    expect([draw()[RIGHT].weapon.opacity, draw(0, { awayLag: vec3() })[RIGHT].weapon.opacity]).toEqual([1, 0.5]);
  });
});

test.each([
  ['before the face, turns see-through for a wind-up and then comes back', [0, 1.5, -0.35], 0.25],
  ['held low, stays solid', [-0.4, 0.8, 0], 1],
])('the own shield, %s', (_, at, opacity) => {
  const { me, foe, draw } = inHeadset({ fighters: [FACE_TO_FACE[0], { ...FACE_TO_FACE[1], at: [0, 0, -3.5] }] });
  const after = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      me.perform(1 / 60, () => ({ left: [...at, ...pitch(0.8)] }));
      draw();
    }
    return draw()[LEFT].weapon.opacity;
  };
  expect(after(20)).toBe(1);
  foe.tap('heavy');
  expect(after(6)).toBe(opacity);
  expect(after(120)).toBe(1);
});

test('out of its body, the view shows that body where its flight is paced to, and thins whoever comes through it', () => {
  const { world, me } = bout({ fighters: FACE_TO_FACE });
  me.perform(0.1, () => ({}));
  const cast = new Cast(world, palettesFor('ring'));
  const bodiesFrom = (eye, awayLag) => {
    const bodies = [];
    cast.batch.add = (_mesh, { opacity }, bones) =>
      Array.isArray(bones) && bodies.push([bones[0].elements[14], opacity]);
    cast.update(sceneOf({ world }), 1 / 60, { eye, embodied: [], showOwnBody: true, awayLag });
    return bodies;
  };
  const near = (z) => expect.closeTo(z, 0);
  expect(bodiesFrom(vec3(0, 1.65, 3), vec3(0, 0, -3))).toEqual([
    [near(-3), 1],
    [near(-1.1), 1],
  ]);
  expect(bodiesFrom(vec3(0, 1.65, -1.2), vec3())).toEqual([[near(0), 1]]);
});

function scrapeAlong(look) {
  const { me, scene } = inHeadset({ using: wallOf(look) });
  const [haptics, blades] = [new SteelHaptics(), new Blades()];
  const frames = [];
  const hands = SIDES.map((side) => new Vibrator((strength) => frames.at(-1).pulses.push({ side, strength })));
  for (let tick = 0; tick < 88; tick++) {
    me.perform(1 / 60, () => ({ right: pressing(tick / 60) }));
    blades.update(scene(), 1 / 60);
    frames.push({ pulses: [], touching: me.state.hands[RIGHT].steel.touching, ...blades.all[RIGHT] });
    for (const hand of hands) hand.update(1 / 60);
    haptics.update(hands, scene());
  }
  return frames;
}

test('a scrape is felt without a break in that hand alone, is heard only while it slides, and tells stone from wood', () => {
  const [stone, wood] = ['masonry', 'timber'].map(scrapeAlong);
  const met = stone.findIndex(({ touching }) => touching === 'stone');
  expect(stone.slice(0, met).flatMap(({ pulses }) => pulses)).toEqual([]);
  for (let frame = met; frame < stone.length - 4; frame++) {
    const pulses = stone.slice(frame, frame + 4).flatMap((each) => each.pulses);
    expect(new Set(pulses.map(({ side }) => side))).toEqual(new Set([RIGHT]));
  }
  const [resting, sliding] = [70, 81];
  expect([stone[resting].loudness, stone[sliding].loudness > 0, wood[sliding].loudness > 0]).toEqual([0, true, true]);
  expect(stone[sliding].hertz).toBeGreaterThan(2 * wood[sliding].hertz);
});

test('stone, steel and wood each look and sound their own, and no flawed hit sounds like a clean one', () => {
  const { world } = bout({ fighters: FACE_TO_FACE });
  const told = (fields) => {
    const event = { ...eventCodec.create(), attacker: 0, target: 1, hand: RIGHT, amount: 8, ...fields };
    return { sound: cueFor(event, world).sound, burst: burstFor(event, world, true) };
  };
  const rebounds = MATERIALS.map((_, detail) => told({ kind: 'rebound', detail }));
  for (const sense of ['sound', 'burst']) expect(new Set(rebounds.map((each) => each[sense])).size).toBe(4);
  const [clean, ...flawed] = FLAWS.map((flaw) => told({ kind: flaw === 'ghostly' ? 'pass' : 'hit', flaw }).sound);
  expect(flawed).not.toContain(clean);
});
