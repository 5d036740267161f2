import { expect, test } from 'vitest';
import { FEEL, feel } from '../../src/app/vr/haptics.ts';
import { STRIKES } from '../../src/app/vr/steel-haptics.ts';
import { cueFor } from '../../src/audio/cues.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { burstFor } from '../../src/render/effects/bursts.ts';
import { PATH_POINTS, threateningHand, tracePath } from '../../src/render/effects/threat.ts';
import { drawWarnings } from '../../src/render/effects/warnings.ts';
import { eventCodec } from '../../src/sim/events.ts';
import { nearestPoints } from '../../src/sim/math/sweep.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../src/sim/pose/capsules.ts';
import { weaponOf } from '../../src/sim/state/world.ts';
import { yaw } from '../browser/rig/motion.js';
import { bout } from '../support/bout.js';
import { objectPosesOf } from '../support/objects.js';

const sceneOf = ({ world, puppets }) => ({
  world,
  you: 0,
  poses: puppets.map((puppet) => puppet.pose()),
  objectPoses: objectPosesOf(world),
});

const facing = (metres, weapon = 'sword') =>
  bout({ fighters: [{ at: [0, 0, 0] }, { at: [0, 0, -metres], yaw: Math.PI, weapon }] });

const ATTACKS = [
  ['light', 0, 0],
  ['heavy', 0, 0],
  ['heavy', 1, 0],
  ['heavy', 0, 1],
];

test.each(['sword', 'hammer', 'spear', 'axe', 'daggers'])(
  'the path that is shown as a %s is first raised is the path that it takes',
  (weapon) => {
    for (const [button, right, forward] of ATTACKS) {
      const game = facing(1.7, weapon);
      const { me, foe, run, world } = game;
      me.state.invulnerableTicks = 200;
      foe.hold('lockOn');
      foe.steer(right, forward);
      foe.tap(button);
      foe.steer(0, 0);
      const side = threateningHand(sceneOf(game), 1);
      const path = Array.from({ length: PATH_POINTS }, () => vec3());
      tracePath(path, sceneOf(game), 1, side);

      const misses = [];
      run(70, () => {
        if (foe.pose().held[side].state !== 'live') return;
        const { b } = heldCapsule(createCapsule(), foe.pose(), side, weaponOf(world, foe.state, side).offence.edge);
        const { joint, end } = foe.pose().arms[side];
        const gapTo = (near, far) =>
          path.slice(1).map((to, i) => nearestPoints(vec3(), vec3(), path[i], to, near, far));
        const gaps = [...gapTo(joint, end), ...gapTo(end, b)];
        misses.push(Math.min(...gaps));
      });
      expect(misses.length).toBeGreaterThan(3);
      expect(Math.max(...misses)).toBeLessThan(0.15);
    }
  },
);

/** The sprites that warn a VR player, whose head is turned by `headYaw`, of a slash from straight ahead. */
function warnings(headYaw, metres = 1.2) {
  const game = facing(metres);
  game.me.track({ head: [0, 1.65, 0, ...yaw(headYaw)] });
  game.foe.tap('light');
  const drawn = [];
  const chain = { facing: () => chain, halfHeight: () => chain };
  const sprites = { add: (shape, at) => drawn.push({ shape, ...at }) && chain };
  drawWarnings(
    sprites,
    sceneOf(game),
    { eye: vec3(0, 1.65, 0), embodied: [], showOwnBody: false },
    palettesFor('ring').effects,
  );
  return drawn;
}

test('an attack that is out of range gets no warning, and one in view only its path', () => {
  expect(warnings(0, 6)).toEqual([]);
  expect(new Set(warnings(0.4).map(({ shape }) => shape))).toEqual(new Set(['shard']));
});

test.each([1, -1, 2.6, -2.6])(
  'with the head turned %f away, arrows at the edge of view point the short way back',
  (headYaw) => {
    const arrows = warnings(headYaw).filter(({ shape }) => shape === 'arrow');
    expect(arrows).toHaveLength(3);
    for (const { x, z } of arrows) {
      const fromGaze = (Math.atan2(-x, -z) - headYaw) * -Math.sign(headYaw);
      expect(fromGaze > 0.35 && fromGaze < 0.65).toBe(true);
    }
  },
);

test('a light, a heavy, a block, a parry, a clash and a guard break each feel, sound and flash differently', () => {
  const { world } = facing(1);
  const results = [['hit'], ['hit', true], ['block'], ['parry'], ['clash'], ['guardBreak']];
  const events = results.map(([kind, heavy = false]) => ({
    ...eventCodec.create(),
    kind,
    heavy,
    attacker: 0,
    target: 1,
    hand: 1,
    guardHand: 1,
  }));
  const feltBy = (you) => (event) => {
    const felt = [];
    feel([{ play() {} }, { play: (pattern) => felt.push(pattern) }], { world, events: [event], you: you });
    expect(Object.values({ ...FEEL, ...STRIKES })).toContain(felt[0]);
    return felt[0];
  };
  for (const sense of [
    feltBy(0),
    feltBy(1),
    (event) => cueFor(event, world).sound,
    (event) => burstFor(event, world),
  ]) {
    expect(new Set(events.map((event) => JSON.stringify(sense(event)))).size).toBe(results.length);
  }
});
