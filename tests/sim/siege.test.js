import { describe, expect, test } from 'vitest';
import { Button } from '../../src/sim/intent.ts';
import { DOWN_PERCENT, RALLY_TICKS } from '../../src/sim/modes/coop/fallen.ts';
import { DAMAGE_PER_HONING, MAX_ARMOUR } from '../../src/sim/modes/coop/gear.ts';
import { offersOf } from '../../src/sim/modes/siege/offers.ts';
import { weaponsOf } from '../../src/sim/objects/weapons.ts';
import { DAMAGE_PER_SKILL, mainSideOf, specOf } from '../../src/sim/state/world.ts';
import { bout, content, contentWith, FACE_TO_FACE, FLOOR, strike, wear } from '../support/bout.js';
import { parkTank } from '../support/objects.js';
import { hordeOf, siege, siegeContent } from '../support/siege.js';

const WAVES = siegeContent();
const { waves } = WAVES.wavePlans[0];

/** Mindless enemies, each of whom is slain as soon as it has arrived. */
function slay(game, isDone) {
  for (let tick = 0; tick < 40_000 && !isDone(); tick++) {
    for (const enemy of game.enemies()) enemy.health = 0;
    game.run(1);
  }
}

/** Stands the first enemy in front of the defender, and plays one attack on it. */
function hitEnemy(game, button = Button.light) {
  const [enemy] = game.enemies();
  game.run(40, () => Object.assign(enemy.position, { x: 0, z: -1.1 }));
  Object.assign(game.me.position, { x: 0, z: 0 });
  game.run(70, (tick) => {
    game.controls.buttons = tick === 0 ? button : 0;
  });
  return game.events('hit').at(-1);
}

describe('the waves', () => {
  test('come in order, with a rest between, and end with a champion and a win', () => {
    const game = siege({ using: WAVES, minds: false });
    const kinds = [];
    slay(game, () => {
      for (const { kind, target } of game.world.events)
        if (kind === 'respawn') kinds.push(game.world.fighters[target].spec);
      return game.world.phase === 'over';
    });
    expect(kinds).toEqual(waves.flatMap(({ enemies }) => enemies));
    expect(waves.at(-1).enemies.map((kind) => WAVES.fighters[kind].id)).toContain('champion');
    expect([game.events('rest').length, game.world.winner]).toEqual([waves.length - 1, 0]);
  });

  test.each([1, 4])('grow with %i defenders, and only so many are in at a time', (count) => {
    const game = siege({ using: WAVES, minds: false, defenders: Array.from({ length: count }, (_, x) => [x, 0, 0]) });
    game.run(900);
    const [{ enemies, reinforcements, atOnce }] = waves;
    expect(game.world.modeState.size).toBe(enemies.length + (count - 1) * reinforcements.length);
    expect(game.enemies()).toHaveLength(atOnce + 2 * (count - 1));
  });

  test('of a horde are one, all present at once, each on a spot of its own', () => {
    const game = siege({ using: content, horde: 64, minds: false });
    const spots = game.enemies().map(({ position }) => position);
    expect(spots).toHaveLength(64);
    const nearest = Math.min(
      ...spots.flatMap((a, at) => spots.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.z - b.z))),
    );
    game.run(60);
    expect([nearest > 0.8, game.events('ko')]).toEqual([true, []]);
  });
});

describe('an enemy', () => {
  const facing = (changes) => siege({ using: hordeOf(changes), horde: 1, minds: false });

  test('is slain where it stands when its health is gone, to the credit of its slayer', () => {
    const game = facing({ stats: { constitution: 0 } });
    for (let blows = 0; blows < 10 && game.enemies().length > 0; blows++) hitEnemy(game);
    expect(game.events('ko')).toMatchObject([{ heavy: true, attacker: 0, point: { y: 0 } }]);
    expect(game.me.score.damageDealt).toBeGreaterThanOrEqual(16);
  });

  test('can still be knocked into the void', () => {
    const game = facing();
    game.enemies()[0].position.x = 200;
    game.run(2);
    expect([game.events('ko')[0].heavy, game.world.winner]).toEqual([false, 0]);
  });

  test('keeps its feet until blows in quick succession have used up its poise', () => {
    const game = facing({ stats: { constitution: 0.6 } });
    const launched = () => hitEnemy(game).launch.z < 0;
    expect([launched(), launched() || launched()]).toEqual([false, true]);
    expect(hitEnemy(facing({ stats: { constitution: 0 } })).launch.z).toBeLessThan(0);
  });

  test('of one faction fights those of another', () => {
    const using = siegeContent({ 'sieges/siege': (plan) => ({ ...plan, horde: ['levy', 'reaver'] }) });
    const game = siege({ using, horde: 2, defenders: [[90, 0, 90]] });
    game.run(1500);
    expect(game.events('hit').filter(({ target }) => target !== 0).length).toBeGreaterThan(0);
  });
});

describe('a defender', () => {
  function felled(options) {
    const game = siege({ using: hordeOf(), horde: 1, minds: false, ...options });
    game.me.percent = DOWN_PERCENT;
    game.run(1);
    return game;
  }

  test('drops at 150%, and gets up alone for a stock', () => {
    const { me, run } = felled();
    run(RALLY_TICKS - 1);
    expect(me.status).toBe('down');
    run(1);
    expect(me).toMatchObject({ status: 'free', percent: 0, stocks: 2 });
  });

  test('is revived sooner, and for nothing, by a comrade who stands near', () => {
    const { me, run, world } = felled({
      defenders: [
        [0, 0, 0],
        [1, 0, 0],
      ],
    });
    run(RALLY_TICKS / 3);
    expect([me.status, me.stocks, world.fighters[1].score.revives]).toEqual(['free', 3, 1]);
  });

  test('comes back from the void down', () => {
    const game = siege({ using: hordeOf(), horde: 1, minds: false });
    game.me.position.x = 200;
    game.run(100);
    expect(game.me).toMatchObject({ status: 'down', stocks: 3 });
  });

  test('with no stock waits for a comrade, and when all lie so the enemies have won', () => {
    const game = felled({
      defenders: [
        [0, 0, 0],
        [9, 0, 0],
      ],
    });
    game.me.stocks = 0;
    game.run(2 * RALLY_TICKS);
    expect([game.me.status, game.world.phase]).toEqual(['down', 'fight']);
    Object.assign(game.world.fighters[1], { percent: DOWN_PERCENT, stocks: 0 });
    game.run(2);
    expect([game.world.phase, game.world.winner]).toEqual(['over', game.enemies()[0].team]);
  });
});

function pressHand({ controls, run }) {
  run(30, (tick) => {
    controls.buttons = tick === 2 ? Button.hand : 0;
  });
}

describe('between waves', () => {
  function choosing(kind, armour = {}) {
    const game = siege({ using: WAVES, minds: false });
    Object.assign(game.me, { percent: 80, stocks: 1 });
    Object.assign(game.world.modeState.defenders[0].armour, armour);
    slay(game, () => game.world.modeState.resting);
    const number = offersOf(game.world).findIndex((offer) => offer.type === kind);
    Object.assign(game.me.position, offersOf(game.world)[number].position);
    pressHand(game);
    return { ...game, offer: { ...offersOf(game.world)[number] } };
  }

  test('a defender is healed, takes one offer by hand, and the next wave soon follows', () => {
    const { me, world, run, events, offer } = choosing('weapon');
    expect([
      me.percent,
      me.stocks,
      weaponsOf(world, me)[mainSideOf(world, me)],
      world.modeState.defenders[0].honing,
    ]).toEqual([0, 2, offer.spec, 1]);
    run(200);
    expect([events('reward').length, world.modeState.wave]).toEqual([1, 2]);
  });

  test('standing on an offer takes nothing, and a real hand has to close on it', () => {
    const game = siege({ using: WAVES, minds: false });
    slay(game, () => game.world.modeState.resting);
    const { x, y, z } = offersOf(game.world)[1].position;
    Object.assign(game.me.position, { x, y, z: z + 0.6 });
    const [intent] = game.match.intents;
    const gripAt = (place) => {
      wear(intent, { right: [...place, 0, 0, 0, 1] });
      for (const squeezed of [false, true]) game.run(30, () => intent.tracking.squeezed.splice(1, 1, squeezed));
      return game.events('reward').length;
    };
    expect([gripAt([0.4, 0.8, 0.3]), gripAt([0, 1.2, -0.5]), gripAt([0, 1.2, -0.5])]).toEqual([0, 1, 1]);
  });

  test('armour is kept through a fall', () => {
    const { world, me, run, offer } = choosing('armour');
    me.position.x = 200;
    run(100);
    expect(world.modeState.defenders[0].armour).toEqual(WAVES.armours[offer.spec].absorbs);
  });

  test('armour adds up, to a limit', () => {
    const { world, offer } = choosing('armour', { slash: 0.1, pierce: 0.1, blunt: MAX_ARMOUR - 0.01 });
    const { slash, pierce } = WAVES.armours[offer.spec].absorbs;
    expect(world.modeState.defenders[0].armour).toEqual({
      slash: expect.closeTo(0.1 + slash),
      pierce: expect.closeTo(0.1 + pierce),
      blunt: MAX_ARMOUR,
    });
  });
});

test('a badly hurt defender drops in deep water too, and cannot swim away', () => {
  const zones = [{ kind: 'water', centre: [0, 0.65, 0], size: [10, 1.3, 10], look: 'water' }];
  const pond = (ring) => ({
    ...ring,
    pieces: [FLOOR],
    killRadius: 150,
    spawns: [{ at: [20, 0, 0], copies: 8 }],
    zones,
  });
  const { me, controls, run } = siege({ using: siegeContent({ 'arenas/ring': pond }), minds: false });
  run(60);
  me.percent = DOWN_PERCENT;
  run(1);
  controls.moveForward = 1;
  run(60);
  expect([me.motor.mode, me.status, me.position.z]).toEqual(['water', 'down', 0]);
});

test('armour that was taken lessens damage of its type alone', () => {
  const amountOf = (armour) => {
    const game = bout({ mode: 'siege', fighters: FACE_TO_FACE });
    Object.assign(game.world.modeState.defenders[1].armour, armour);
    strike(game, 'light');
    return game.events('hit')[0].amount;
  };
  expect([amountOf({ slash: 0.5 }), amountOf({ blunt: 0.5 })]).toEqual([amountOf({}) / 2, amountOf({})]);
});

test("it stops its share of what a fighter's own armour lets through", () => {
  const using = contentWith('assets/fighters/warden.json', (warden) =>
    Object.assign(warden, { armour: { slash: 0.25 } }),
  );
  const amountOf = (slash) => {
    const game = bout({ using, mode: 'siege', fighters: FACE_TO_FACE });
    game.world.modeState.defenders[1].armour.slash = slash;
    strike(game, 'light');
    return game.events('hit')[0].amount;
  };
  expect(amountOf(0.2)).toBeCloseTo(0.8 * amountOf(0));
});

test("a weak enemy's blow is as much weaker on a guard as on a body", () => {
  const blockedOf = (strength) => {
    const game = siege({ using: hordeOf({ stats: { strength } }), horde: 1, minds: false });
    const [enemy] = game.enemies();
    game.controls.buttons = Button.guard;
    game.run(40, () => Object.assign(enemy.position, { x: 0, z: -1.1 }));
    Object.assign(game.match.intents[enemy.id].controls, { buttons: Button.lockOn, yaw: Math.PI });
    game.run(30);
    game.run(70, (tick) => {
      game.match.intents[enemy.id].controls.buttons = Button.lockOn | (tick === 0 ? Button.light : 0);
    });
    return game.events('block')[0].amount / specOf(game.world, enemy).enemy.power;
  };
  expect(blockedOf(0)).toBeCloseTo(blockedOf(1));
});

test('skill and honing add to the damage of their weapon, in a Siege only', () => {
  const SWORD = content.weapons.findIndex(({ id }) => id === 'sword');
  const skilled = (weapon, level) => content.weapons.map((_, index) => (index === weapon ? level : 0));
  const inSiege = (skills, honing = 0) => {
    const game = siege({ using: hordeOf(), horde: 1, minds: false });
    game.world.skills[0] = skills;
    game.world.modeState.defenders[0].honing = honing;
    return hitEnemy(game).amount;
  };
  const inVersus = (skills) => {
    const game = bout({ fighters: FACE_TO_FACE });
    game.world.skills[0] = skills;
    strike(game, 'light');
    return game.events('hit')[0].amount;
  };
  const plain = inSiege([]);
  expect(inSiege(skilled(SWORD, 10)) / plain).toBeCloseTo(1 + 10 * DAMAGE_PER_SKILL);
  expect(inSiege(skilled(SWORD, 99), 2) / plain).toBeCloseTo(1 + 10 * DAMAGE_PER_SKILL + 2 * DAMAGE_PER_HONING);
  expect([inSiege(skilled(0, 10)), inVersus(skilled(SWORD, 10))]).toEqual([plain, inVersus([])]);
});

test('an offer that an empty tank would cover is laid out elsewhere, and is taken there', () => {
  const game = siege({ using: WAVES, minds: false });
  const { world } = game;
  const places = () => offersOf(world).map(({ position }) => position);
  const covered = world.arena.whole.spawns[0].position;
  parkTank(world, { position: covered });
  slay(game, () => world.modeState.resting);
  expect(new Set(places()).size).toBe(3);
  for (const { x, z } of places()) expect(Math.hypot(x - covered.x, z - covered.z)).toBeGreaterThanOrEqual(2);
  Object.assign(game.me.position, places()[0]);
  pressHand(game);
  expect(game.events('reward')).toMatchObject([{ target: 0, detail: 0 }]);
});
