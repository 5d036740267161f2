import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { EFFECT_LOOKS } from '../../src/content/art.ts';
import { palettesFor } from '../../src/content/palettes.ts';
import { AbilityView } from '../../src/render/abilities/ability-view.ts';
import { lookOf } from '../../src/render/abilities/looks.ts';
import { findMenace } from '../../src/render/abilities/menace.ts';
import { coverOf, createVolume } from '../../src/render/abilities/volume-batch.ts';
import { burstFor } from '../../src/render/effects/bursts.ts';
import { placeOf } from '../../src/render/effects/placing.ts';
import { drawWarnings } from '../../src/render/effects/warnings.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { PROPS } from '../../src/render/models/props.ts';
import { emit } from '../../src/sim/events.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { NONE } from '../../src/sim/specs.ts';
import { bout, box, content, contentWithArena } from '../support/bout.js';
import { effectPosesOf, objectPosesOf } from '../support/objects.js';
import { FLAT } from './viewing.js';

const palettes = palettesFor('ring');
const TICK = 1 / 60;

const sceneOf = ({ world, puppets }) => ({
  ...{ world, you: 0, blend: 1, events: world.events, seats: [] },
  poses: puppets.map((puppet) => puppet.pose()),
  objectPoses: objectPosesOf(world),
});

/** Stands for the batch that props are added to. */
const thrown = { count: 0, add: () => thrown.count++ };

/** What one frame of a view lists. */
function look(view, scene, options = FLAT) {
  const sprites = [];
  const batch = new Proxy(
    {},
    {
      get: (_, method) => (shape, at, radius, colour) => {
        if (method === 'add') sprites.push({ shape, at: { ...at }, radius, colour });
        return batch;
      },
    },
  );
  thrown.count = 0;
  view.update(batch, scene, TICK, options);
  const [{ geometry }] = view.root.children;
  const { centreRadius } = geometry.attributes;
  return {
    shaped: (shape) => sprites.filter((sprite) => sprite.shape === shape),
    props: thrown.count,
    radii: Array.from({ length: geometry.instanceCount }, (_, index) => centreRadius.getW(index)),
  };
}

function casting(fighter, slot, ticks, prepare) {
  const game = bout({ fighters: [{ at: [0, 0, 0], fighter }] });
  prepare?.(game.me);
  game.me.hold(slot);
  game.run(ticks);
  return game;
}

const seen = (game, options, you = 0) => look(new AbilityView(palettes, 1, thrown), { ...sceneOf(game), you }, options);

describe('effects', () => {
  test.each(EFFECT_LOOKS)('%s is drawn as a blast of the radius that hits, and as a projectile', (name) => {
    const game = bout();
    game.run(1);
    const [blast, projectile] = ['blast', 'projectile'].map((kind) => {
      const effect = { kind, look: name, radius: 1.25, ticks: 9, speed: 9, gravity: 0, burst: NONE, impact: null };
      const scene = sceneOf({
        ...game,
        world: { ...game.world, content: { ...game.world.content, effects: [effect] } },
      });
      Object.assign(scene.objectPoses[2], {
        present: true,
        type: 'effect',
        spec: 0,
        position: vec3(0, 2, -4),
        course: vec3(0, 0, -1),
      });
      return look(new AbilityView(palettes, 1, thrown), scene);
    });
    expect(blast.radii).toEqual([1.25]);
    expect([projectile.props, projectile.radii]).toEqual(lookOf({ look: name }).prop ? [1, []] : [0, [1.25]]);
  });

  test.each(['bomb', 'pot', 'shell', 'javelin', 'knife'])(
    'the front of a %s is the front of the ball that hits',
    (name) => {
      const front = Math.min(...PROPS[name]().flatMap(({ points }) => points.map(({ z }) => z)));
      expect(Math.abs(front + 1)).toBeLessThan(0.1);
    },
  );

  test('a charged flame is drawn as long as it reaches, and is gone soon after it ends', () => {
    const game = casting('fuse', 'primary', 1);
    const view = new AbilityView(palettes, 1, thrown);
    game.runUntil(() => effectPosesOf(game.world).length > 0);
    const [{ spec, power }] = effectPosesOf(game.world);
    const metres = game.world.content.effects[spec].metres * power;
    expect(power).toBeGreaterThan(1.3);
    expect(look(view, sceneOf(game)).radii).toEqual([expect.closeTo(metres, 4)]);
    game.runUntil(() => effectPosesOf(game.world).length === 0);
    const counts = Array.from({ length: 30 }, () => look(view, sceneOf(game)).radii.length);
    expect([counts[0], counts.at(-1)]).toEqual([1, 0]);
  });

  test('a grapple has a line, and a hook on it', () => {
    const game = casting('wisp', 'recovery', 1);
    game.runUntil(() => game.me.state.motor.mode === 'grapple');
    const { shaped, props } = seen(game);
    expect([shaped('cord').length, props]).toEqual([1, 1]);
  });

  test("no effect's hit has the star of a blade's", () => {
    const { world } = bout();
    const hasStar = (detail) =>
      burstFor({ ...emit(world, 'hit', 0, 0), detail }, world).some(([, { shape }]) => shape === 'star');
    expect(hasStar(NONE)).toBe(true);
    expect(content.effects.filter((_, index) => hasStar(index))).toEqual([]);
  });

  test('a brawl of every ability takes one draw call of its own, and no buffer grows', () => {
    const fighters = ['warden', 'fuse', 'wisp', 'fletch'].map((fighter, id) => ({ at: [id * 9, 0, 0], fighter }));
    const game = bout({ fighters });
    const view = new MatchView(game.world);
    const { root } = view.abilities;
    const sizes = new Set();
    for (const slot of ['primary', 'secondary', 'recovery', 'ultimate']) {
      for (const puppet of game.puppets) puppet.hold(slot);
      game.run(110, (tick) => {
        if (tick === 1) for (const puppet of game.puppets) puppet.release(slot);
        if (game.world.tick > 0) view.update(sceneOf(game), TICK, FLAT);
      });
      const floats = [];
      root.traverse(
        ({ geometry }) => geometry && floats.push(Object.values(geometry.attributes).map(({ array }) => array.length)),
      );
      expect(floats).toHaveLength(1);
      sizes.add(JSON.stringify(floats));
    }
    expect(game.events('unleash')).toHaveLength(16);
    expect(sizes.size).toBe(1);
  });
});

describe('telegraphs', () => {
  test('a big blast rings the ground that it will cover, in a colour and shape of its own if it cannot be blocked', () => {
    const [ring] = seen(casting('warden', 'ultimate', 10)).shaped('peril');
    const { radius } = content.effects.find(({ impact }) => impact?.blockable === false);
    expect(ring).toMatchObject({ radius, colour: palettes.effects.peril, at: { y: expect.closeTo(0, 1) } });
    const blockable = seen(casting('wisp', 'ultimate', 10));
    expect([blockable.shaped('hazard').length, blockable.shaped('peril').length]).toEqual([1, 0]);
  });

  test('on every tick of its flight, a bomb has a ring where it will burst', () => {
    const game = bout({ using: content, fighters: [{ at: [-2, 0, 4.9], fighter: 'fuse' }] });
    game.me.tap('secondary');
    game.runUntil(() => game.events('effect').length > 0);
    const rings = [];
    game.runUntil(() => game.events('spent').length > 0 || !rings.push(seen(game).shaped('hazard')[0]));
    const [{ point }] = game.events('spent');
    expect(rings.length).toBeGreaterThan(20);
    for (const ring of rings) expect(new Vector3().copy(ring.at).distanceTo(point)).toBeLessThan(0.3);
  });

  test('only its caster sees the arc of a throw: while it is held on a flat screen, and always in VR', () => {
    const dashes = (...view) => seen(...view).shaped('cord').length;
    expect(dashes(casting('fletch', 'primary', 30))).toBeGreaterThan(3);
    expect(dashes(casting('fletch', 'primary', 30), FLAT, NONE)).toBe(0);
    expect(dashes(casting('fuse', 'secondary', 5))).toBe(0);
    expect(
      dashes(
        casting('fuse', 'secondary', 5, (me) => me.track()),
        { ...FLAT, embodied: [] },
      ),
    ).toBeGreaterThan(3);
  });

  test('in VR, a cast from behind brings arrows to the edge of the view, and one from in front none', () => {
    const arrows = (z, yaw) => {
      const game = bout({ fighters: [{ at: [0, 0, 0] }, { at: [0, 0, z], yaw, fighter: 'fuse' }] });
      game.me.track();
      game.foe.tap('primary');
      game.run(4);
      const update = (sprites, scene, _, options) => drawWarnings(sprites, scene, options, palettes.effects);
      const { root } = new AbilityView(palettes, 2, thrown);
      return look({ update, root }, sceneOf(game), { ...FLAT, eye: vec3(0, 1.65, 0), embodied: [] }).shaped('arrow');
    };
    expect([arrows(3, 0).length, arrows(-3, Math.PI).length]).toEqual([3, 0]);
  });

  test('a throw is a menace while it is cast and while it flies, unless it is aimed elsewhere', () => {
    const menaces = (yaw) => {
      const game = bout({ fighters: [{ at: [0, 0, 0] }, { at: [0, 0, 12], yaw, fighter: 'fletch' }] });
      game.foe.tap('primary');
      const casting = findMenace(vec3(), sceneOf(game), 1);
      game.runUntil(() => game.events('effect').length > 0);
      game.run(8);
      return [casting, findMenace(vec3(), sceneOf(game), 1)].map((effect) => effect?.look);
    };
    expect(menaces(0)).toEqual(['javelin', 'javelin']);
    expect(menaces(1.2)).toEqual([undefined, undefined]);
  });
});

describe('bursts', () => {
  const coloursOf = (game, kind) => burstFor(game.events(kind).at(-1), game.world).map(([colour]) => colour);

  test.each([
    ['ice', 'frost'],
    ['mud', 'mud'],
  ])('a step on to %s throws up %s', (surface, colour) => {
    const using = contentWithArena(box([0, -1, 0], [4, 2, 4]), { ...box([0, -1, -4], [4, 2, 4]), surface });
    const game = bout({ using });
    game.me.steer(0, 1);
    game.runUntil(() => game.events('surface').length > 0);
    expect(coloursOf(game, 'surface')).toContain(colour);
  });

  test('a ledge grab sparks on the ledge, and not at the feet', () => {
    const game = bout({ using: contentWithArena(box([0, -2, -2.4], [4, 4, 4])), fighters: [{ at: [0, -0.5, 0] }] });
    game.me.steer(0, 0.4);
    game.runUntil(() => game.events('mode').length > 0);
    expect(coloursOf(game, 'mode')).toContain('flash');
    expect(placeOf(game.events('mode')[0], game.world).y).toBeCloseTo(0, 1);
  });
});

describe('comfort', () => {
  test('a blast round the head is faint, and from afar it is whole', () => {
    const blast = { ...createVolume(), centre: vec3(0, 1.2, 0), radiusMetres: 2.8 };
    expect([coverOf(blast, vec3(0, 1.65, 0)), coverOf(blast, vec3(0, 3, 9))]).toEqual([0.12, 1]);
    const flame = { ...blast, axis: vec3(0, 0, -1), halfAngle: 0.35 };
    expect([vec3(0, 1.65, 0), vec3(0, 1.65, -2.5), vec3(4, 2, -2)].map((eye) => coverOf(flame, eye))).toEqual([
      0.4, 0.12, 1,
    ]);
  });
});
