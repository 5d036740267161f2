import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { withPacks } from '../../src/content/packs/combine.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Actor } from '../../src/render/figures/actor.ts';
import { limbBone, trunkBone } from '../../src/render/figures/skeleton.ts';
import { orderWardrobe } from '../../src/render/figures/wardrobe.ts';
import { twistChainsOf } from '../../src/render/imported/skin-bones.ts';
import { fighterMeshes, weaponMesh } from '../../src/render/workshop/stock.ts';
import { SIDES } from '../../src/sim/intent.ts';
import { terrainOf } from '../../src/sim/state/world.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { bout, strike } from '../support/bout.js';
import { heroIn, like, packOf } from '../support/packs.js';
import { buildRig, buildSword, CHIBI, HUMAN } from '../support/rigs.js';
import { skinned, vector } from './viewing.js';

const HALF = Math.SQRT1_2;

async function heroOf(options) {
  const using = withPacks([await packOf(heroIn(await buildRig(options)))]);
  const spec = using.roster.find(({ id }) => id === 'hero');
  await fighterMeshes.order(spec);
  return { using, spec, ...fighterMeshes(spec) };
}

/** Has the hero stand and then attack, and calls `look` with its vertices on every fourth tick. */
async function watch({ using, body }, weapon, actions, look) {
  let actor;
  const afterTick = (world) => {
    actor.follow(game.me.state, game.me.pose(), TICK_SECONDS, terrainOf(world));
    if (world.tick % 4 === 0 && (game.me.state.status === 'move' || world.tick < 20))
      look(skinned(body, actor.bones), actor);
  };
  const game = bout({ using, fighters: [{ at: [0, 0, 0], fighter: 'hero', weapon }], afterTick });
  await Promise.all(orderWardrobe(game.world));
  actor = new Actor(game.world, game.me.state);
  game.run(20);
  for (const action of actions) strike(game, action);
}

const boxOf = (points, ...bones) => new Box3().setFromPoints(points.filter(({ bone }) => bones.includes(bone)));

test.each([
  ['in centimetres', { unit: 100 }],
  ['facing +Z', { turn: [0, 1, 0, 0] }],
  ['lying along Z, as a VRM 1', { turn: [HALF, 0, 0, HALF], naming: 'vrm1', unit: 0.01 }],
])('a model %s is fitted as a clean one is', async (_, options) => {
  const [{ body: clean }, { body }] = [await heroOf(), await heroOf(options)];
  expect(body.levels[0]).toHaveLength(clean.levels[0].length);
  const surface = clean.levels[0].subarray(0, 3 * clean.triangles);
  const apart = Array.from(surface, (vertex) =>
    new Vector3()
      .fromArray(body.positions, 3 * vertex)
      .distanceTo(new Vector3().fromArray(clean.positions, 3 * vertex)),
  );
  expect(Math.max(...apart)).toBeLessThan(0.002);
});

describe.each([
  ['a human in a T', { shape: HUMAN }],
  ['a human in an A', { shape: HUMAN, droop: 0.8, naming: 'unreal' }],
  ['a big head on short legs', { shape: CHIBI, naming: 'kaykit' }],
])('%s', async (_, options) => {
  const hero = await heroOf(options);

  test('stands on the floor, with its head where it can be hit', () =>
    watch(hero, 'sword', [], (points, { shown }) => {
      for (const side of SIDES)
        expect(Math.abs(boxOf(points, limbBone(side, 'Foot')).min.y - shown.feet.y)).toBeLessThan(0.015);
      const head = boxOf(points, trunkBone('Head'));
      expect(head.getCenter(new Vector3()).distanceTo(shown.head)).toBeLessThan(0.15);
      expect(head.getSize(new Vector3()).y).toBeLessThan(3 * hero.spec.build.headRadius);
    }));

  test.each(['sword', 'hammer'])(
    'keeps its fists round the %s, and no part of an arm is wrung thin',
    async (weapon) => {
      const rings = new Map();
      await watch(hero, weapon, ['combo', 'vertical', 'thrust', 'backhand'], (points, { shown }) => {
        for (const side of SIDES) {
          const fist = boxOf(points, limbBone(side, 'Hand'));
          expect(fist.getCenter(new Vector3()).distanceTo(vector(shown.arms[side].end))).toBeLessThan(0.06);
          expect(fist.containsPoint(vector(shown.arms[side].end))).toBe(true);
          expect(fist.getSize(new Vector3()).length()).toBeLessThan(0.33);
          // A ring of a tube is eight vertices of which opposite ones are the tube's width apart. These lie between the joints.
          const { Arm, ForeArm } = twistChainsOf(side);
          for (const bone of [Arm[1], ForeArm[1]]) {
            const ring = points.filter((point) => point.bone === bone);
            const widthOf = (place) =>
              Math.min(...ring.map((a) => Math.max(...ring.map((b) => place(a).distanceTo(place(b))))));
            rings.set(bone, Math.min(rings.get(bone) ?? 1, widthOf((point) => point) / widthOf(({ rest }) => rest)));
          }
        }
      });
      expect(rings.size).toBe(4);
      expect(Math.min(...rings.values())).toBeGreaterThan(0.8);
    },
  );
});

test('a heavy model is brought down to size, and every level still has its head, hands and feet', async () => {
  const { body, ownArms, ownHands } = await heroOf({ sides: 32, rings: 12 });
  const triangles = body.levels.map(({ length }) => length / 6);
  for (const [level, most] of [8000, 3000, 1200, 500, 250].entries())
    expect(triangles[level]).toBeLessThanOrEqual(most);
  const ends = [trunkBone('Head'), ...SIDES.flatMap((side) => [limbBone(side, 'Hand'), limbBone(side, 'Foot')])];
  const bonesIn = ({ imported }, level) => [...new Set(Array.from(level, (vertex) => imported.joints[4 * vertex]))];
  for (const level of body.levels) expect(bonesIn(body, level)).toEqual(expect.arrayContaining(ends));
  expect(
    bonesIn(ownArms, ownArms.levels[0])
      .filter((bone) => ends.includes(bone))
      .sort(),
  ).toEqual([ends[1], ends[3]].sort());
  for (const hand of ownHands) expect([hand.triangles > 100, hand.reachMetres < 0.15]).toEqual([true, true]);
});

test.each([
  ['as it is', {}, {}],
  ['in centimetres along -X', { unit: 100, turn: [0, 0, HALF, HALF] }, {}],
  ["from a fighter's hand", null, { part: 'Sword' }],
])("a weapon's model %s lies along its capsules, flat across X", async (_, options, changes) => {
  const model = await (options ? buildSword(options) : buildRig({ armed: true }));
  const files = {
    'models/blade.glb': model,
    'weapons/blade.json': like('weapons/sword', { model: 'models/blade.glb', ...changes }),
  };
  const spec = withPacks([await packOf(files)]).weapons.find(({ id }) => id === 'blade');
  await weaponMesh.order(spec);
  const { min, max } = new Box3().setFromArray(weaponMesh(spec).mesh.positions);
  expect(Math.abs(min.z + spec.reachMetres)).toBeLessThan(0.03);
  expect(max.z / -min.z).toBeCloseTo(0.2 / 1.4, 3);
  expect(max.y / max.x).toBeCloseTo(5, 3);
});

test("a Siege waits for no pack's body that nobody has chosen", async () => {
  const using = withPacks([await packOf(heroIn(await buildRig()))]);
  const waitsOf = (fighter) =>
    orderWardrobe(new LocalSession(using, parseSetup(using, { mode: 'siege', fighter })).world);
  expect(waitsOf('warden').filter(Boolean)).toEqual([]);
  expect(await Promise.all(waitsOf('hero').filter(Boolean))).toHaveLength(1);
});
