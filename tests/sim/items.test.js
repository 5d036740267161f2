import { expect, test } from 'vitest';
import { ASSET_FILES, loadContent } from '../../src/content/index.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { hasGroundBelow } from '../../src/sim/movement/collision.ts';
import { OMEN_TICKS } from '../../src/sim/rules/arrivals.ts';
import { NONE } from '../../src/sim/specs.ts';
import { terrainOf } from '../../src/sim/state/world.ts';
import { ease, pitch } from '../browser/rig/motion.js';
import { bout, content, contentWith, strike } from '../support/bout.js';
import { dropItem } from '../support/objects.js';

/** The first fighter, who is hurt, has picked up an item by button. The others stand in a line ahead. */
function holding(id, ...metres) {
  const game = bout({
    fighters: [{ at: [0, 0, 0], percent: 50 }, ...metres.map((each) => ({ at: [0, 0, -each], yaw: Math.PI }))],
  });
  const item = game.world.objects[dropItem(game.world, id, { x: 0.5, y: 0.4, z: 0 })];
  game.me.hold('lockOn');
  game.run(50);
  game.me.tap('hand');
  game.run(25);
  expect(item.holder).toBe(0);
  return { ...game, item };
}

function used(id, ...metres) {
  const game = holding(id, ...metres);
  game.me.tap('hand');
  game.run(200);
  return game;
}

const targetsHit = ({ events }) => events('hit').map(({ target }) => target);
const modifiersOf = ({ modifiers }) =>
  modifiers.filter(({ spec }) => spec !== NONE).map(({ spec }) => content.modifiers[spec].id);

test('a bomb goes off where it was thrown, or in the hand that keeps it, for which nobody is credited', () => {
  expect(used('bomb', 5).foe.state.percent).toBeGreaterThan(15);
  const kept = holding('bomb');
  kept.run(200);
  expect(kept.me.state).toMatchObject({ percent: 66, item: NONE, lastHitBy: NONE, score: { hits: 0 } });
});

test('a barrel slows its carrier, and rolls through a row', () => {
  expect(modifiersOf(holding('barrel').me.state)).toEqual(['laden']);
  expect(new Set(targetsHit(used('barrel', 3, 7)))).toEqual(new Set([1, 2]));
});

test('a spring throws up whoever steps on it, its setter too', () => {
  const game = used('spring');
  game.me.steer(0, 1);
  game.runUntil(() => game.me.state.position.y > 4, 120);
  expect(game.events('modifierAdded').map(({ detail }) => content.modifiers[detail].id)).toEqual(['launch']);
});

test('fruit heals, and a tonic quickens', () => {
  expect(used('fruit').me.state).toMatchObject({ percent: 20, item: NONE });
  expect(modifiersOf(used('tonic').me.state)).toEqual(['tonic']);
});

test('a real hand takes fruit from the floor without stooping, and eats it only at the mouth', () => {
  const { world, me, run } = bout({ fighters: [{ at: [0, 0, 0], percent: 50 }] });
  dropItem(world, 'fruit', { x: -0.3, y: 0.3, z: -0.5 });
  me.track({});
  run(50);
  me.squeeze(LEFT);
  run(10);
  me.squeeze(LEFT, false);
  run(60);
  expect([me.state.item === NONE, me.state.percent, me.weapons()]).toEqual([false, 50, ['shield', 'sword']]);
  me.perform(1.5, (t) => ({ left: [-0.35 + 0.35 * ease(t, 0, 1), 0.8 + 0.7 * ease(t, 0, 1), -0.12, ...pitch(1)] }));
  expect([me.state.item, me.state.percent]).toEqual([NONE, 20]);
});

test('a rack gives a weapon that strikes a third harder', () => {
  const damageOf = (game) => {
    Object.assign(game.foe.state.position, { z: -1.3 });
    strike(game, 'light');
    return game.foe.state.percent;
  };
  const racked = holding('rack', 5);
  expect(racked.me.weapons()[RIGHT]).toBe('axe');
  const plain = bout({
    fighters: [
      { at: [0, 0, 0], weapon: 'axe' },
      { at: [0, 0, -5], yaw: Math.PI },
    ],
  });
  expect(damageOf(racked) / damageOf(plain)).toBeCloseTo(1.33, 1);
});

test('tar slows, and a windbag blows away unhurt', () => {
  expect(modifiersOf(used('tar', 6).foe.state)).toEqual(['slow']);
  const { foe } = used('windbag', 6);
  expect(foe.state.percent).toBe(0);
  expect(Math.hypot(foe.state.position.x, foe.state.position.z + 6)).toBeGreaterThan(4);
});

test('a mine spares its layer, and waits for an opponent', () => {
  const game = used('mine', 12);
  Object.assign(game.me.state.position, { x: game.item.position.x, z: game.item.position.z });
  game.run(30);
  game.me.state.position.x += 5;
  expect([game.item.type, targetsHit(game)]).toEqual(['item', []]);
  Object.assign(game.foe.state.position, { x: game.item.position.x + 0.8, z: game.item.position.z });
  game.run(10);
  expect(targetsHit(game)).toEqual([1]);
});

function arrivalsIn(values) {
  const match = createMatch(content, parseSetup(content, { mode: 'training', bots: '0', ...values }));
  const seen = [];
  while (match.world.tick < 60 * 100) {
    advanceMatch(match);
    for (const event of match.world.events.filter(({ kind }) => kind === 'omen' || kind === 'arrival')) {
      expect(hasGroundBelow(terrainOf(match.world), event.point)).toBe(true);
      seen.push(event);
    }
  }
  return seen;
}

test.each(['ring', 'sanctum', 'split'])(
  'on %s one arrives every 15 to 25 s, after a warning, as the seed says',
  (arena) => {
    const events = arrivalsIn({ arena, items: 'on' });
    const omens = events.filter(({ kind }) => kind === 'omen').map(({ tick }) => tick);
    expect(omens.length).toBeGreaterThan(3);
    for (const [at, tick] of omens.slice(1).entries())
      expect(Math.abs((tick - omens[at]) / 60 - 20)).toBeLessThanOrEqual(5.1);
    expect(events[1]).toMatchObject({ kind: 'arrival', tick: omens[0] + OMEN_TICKS, missile: events[0].missile });
    expect(arrivalsIn({ arena, items: 'on' })).toEqual(events);
    expect(arrivalsIn({ arena, items: 'on', seed: '2' })).not.toEqual(events);
  },
);

test('none arrives by default, or where the assets have none', () => {
  expect(arrivalsIn({})).toEqual([]);
  const bare = loadContent(
    Object.fromEntries(Object.entries(ASSET_FILES).filter(([file]) => !file.includes('/items/'))),
  );
  const game = bout({ using: bare, rules: { items: true } });
  game.run(600);
  expect(game.events('omen')).toEqual([]);
});

test('a fuse with no length is refused, by file', () => {
  expect(() => contentWith('assets/items/bomb.json', (bomb) => Object.assign(bomb, { fuseTicks: 0 }))).toThrow(
    /^assets\/items\/bomb.json: give fuseTicks/,
  );
});
