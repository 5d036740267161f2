import { expect, test } from 'vitest';
import { emit } from '../../../src/sim/events.ts';
import { letFall } from '../../../src/sim/hands/holdings.ts';
import { sendHome } from '../../../src/sim/hands/recall.ts';
import { Button, RIGHT } from '../../../src/sim/intent.ts';
import { DOWN_PERCENT } from '../../../src/sim/modes/coop/fallen.ts';
import { HURT_PERCENT } from '../../../src/sim/modes/expedition/damage.ts';
import { give } from '../../../src/sim/modes/expedition/gifts.ts';
import { stirRelics } from '../../../src/sim/modes/expedition/relics.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { content, indexIn, spar } from '../../support/expedition.js';

const relics = content.relics.map((relic, value) => ({ ...relic, value }));

function bearing(value, options) {
  const game = spar({ count: 2, ...options });
  if (value !== NONE) give(game.world, game.you, { kind: 'relic', value });
  return game;
}

/** The event that each moment is, and whether the bearer is its attacker. */
const EVENTS = {
  hit: ['hit', true],
  heavyHit: ['hit', true, { heavy: true }],
  thrownHit: ['hit', true, { missile: 0 }],
  sneak: ['sneak', true],
  slay: ['ko', true],
  grab: ['grab', true],
  hurl: ['throw', true],
  cast: ['unleash', true, { target: NONE, detail: 0 }],
  eat: ['eat', true, { target: NONE }],
  hurt: ['hit', false],
  parry: ['parry', false],
  block: ['block', false],
  evade: ['evade', false],
  dash: ['dash', false, { attacker: NONE }],
  airJump: ['airJump', false, { attacker: NONE }],
  land: ['land', false, { attacker: NONE, amount: 18 }],
};

function bringAbout({ world, you, foe, run }, on) {
  if (on === 'down') {
    you.percent = DOWN_PERCENT;
    run(1);
  } else if (on in EVENTS) {
    const [kind, attacks, fields] = EVENTS[on];
    const event = emit(world, kind, attacks ? you.id : foe.id, attacks ? foe.id : you.id, { ...foe.position, y: 1.2 });
    world.mode.onEvent(world, Object.assign(event, fields));
  } else {
    stirRelics(world, { on, bearer: you, spot: { ...foe.position, y: 1.2 } });
  }
}

/** All that a trigger can change, after its moment has come as often as it takes. */
function after(value, { on, every, recalls }) {
  const game = bearing(value);
  const { world, you, hero, foe, foes, run } = game;
  Object.assign(you, { percent: 50, stamina: 10, staminaRestTicks: 200 }).readyTicks.fill(5000);
  you.motor.jumpsLeft = 0;
  const own = recalls && letFall(world, you.held[RIGHT]);
  for (let time = 0; time < every; time++) bringAbout(game, on);
  const state = {
    heals: -you.percent,
    stamina: you.stamina,
    embers: hero.embers,
    refreshTicks: -you.readyTicks[0],
    invulnerableTicks: you.invulnerableTicks,
    renewsAirtime: you.motor.jumpsLeft,
    recalls: Number(own?.motion === 'returning'),
    revives: Number(you.status !== 'down'),
    staggerTicks: foe.statusTicks,
    item: hero.belt[0],
    modifier: you.modifiers[0].spec,
    affliction: foe.modifiers[0].spec,
  };
  run(20);
  return { ...state, effect: foes.reduce((sum, each) => sum + each.score.damageTaken + each.modifiers[0].spec, 0) };
}

test('there are at least 30, and each has a part', () => {
  expect(relics.filter(({ trigger, factors }) => trigger || factors.length > 0).length).toBe(relics.length);
  expect(relics.length).toBeGreaterThanOrEqual(30);
});

test.each(relics.filter(({ trigger }) => trigger))('$id does at its moment all that it says', ({ value, trigger }) => {
  const [plain, borne] = [after(NONE, trigger), after(value, trigger)];
  const isIndex = (part) => ['effect', 'item', 'modifier', 'affliction'].includes(part);
  const promised = Object.keys(plain).filter((part) => (isIndex(part) ? trigger[part] !== NONE : trigger[part]));
  expect(promised).not.toEqual([]);
  expect(promised.filter((part) => !(borne[part] > plain[part]))).toEqual([]);
});

const BLOWS = {
  any: { move: 0 },
  melee: { move: 0 },
  light: { move: 0 },
  heavy: { move: 0, heavy: true },
  thrown: { missile: 0 },
  spell: { effect: 0 },
};
const CONDITIONS = {
  always() {},
  behind: ({ foe }) => Object.assign(foe, { yaw: 0 }),
  airborne: ({ you }) => Object.assign(you, { grounded: false }),
  hurt: ({ you }) => Object.assign(you, { percent: HURT_PERCENT }),
  staggered: ({ foe }) => Object.assign(foe, { status: 'stagger' }),
  crouched: ({ you }) => Object.assign(you.motor, { crouched: true }),
};

function factorOf(value, { side, of }, when) {
  const game = bearing(value);
  const { world, you, foe } = game;
  const { heavy = false, ...source } = BLOWS[of];
  CONDITIONS[when](game);
  const [attacker, target] = side === 'deals' ? [you, foe] : [foe, you];
  const hit = { move: NONE, effect: NONE, missile: NONE, hand: RIGHT, ...source };
  return world.mode.damageFactorOf(world, { attacker, target, hit, impact: { heavy } });
}

test.each(relics.flatMap(({ id, value, factors }) => factors.map((part) => ({ id, value, factors, part }))))(
  '$id scales what its bearer $part.side, of $part.of, when $part.when',
  ({ value, factors, part }) => {
    const gain = (when) => factorOf(value, part, when) / factorOf(NONE, part, when);
    const alongside = factors.filter(
      (each) =>
        each !== part &&
        each.side === part.side &&
        each.when === 'always' &&
        BLOWS[each.of].move === BLOWS[part.of].move &&
        !BLOWS[each.of].heavy &&
        !BLOWS[part.of].heavy &&
        each.of !== 'spell' &&
        each.of !== 'thrown',
    );
    const others = alongside.reduce((product, { factor }) => product * factor, 1);
    expect(gain(part.when)).toBeCloseTo(part.factor * others);
    if (part.when !== 'always') expect(gain('always')).toBeCloseTo(others);
  },
);

test('in a real fight, every fourth hit rings the Fourth bell', () => {
  const { run, eventsOf, foes } = bearing(indexIn(content.relics, 'fourth-bell'), { kind: 'expedition/captain' });
  const blows = () => eventsOf('hit').filter(({ detail }) => detail === NONE).length;
  run(600, ({ controls }, tick) =>
    Object.assign(controls, { moveForward: 0.3, buttons: Button.lockOn | (tick % 60 === 0 ? Button.light : 0) }),
  );
  expect(blows()).toBeGreaterThan(4);
  expect(eventsOf('relic').length).toBe(Math.floor(blows() / 4));
  expect(foes.every(({ score }) => score.damageTaken > 0)).toBe(true);
});

test('with the Homing haft, a sword that is called back cuts those in its way', () => {
  const damageWith = (value) => {
    const { world, you, foes, run } = bearing(value, { metres: 2.5 });
    const sword = letFall(world, you.held[RIGHT]);
    Object.assign(sword.position, { x: 6, y: 1, z: -8 });
    sendHome(world, sword, you);
    run(60);
    return foes.map(({ score }) => score.damageTaken > 0);
  };
  expect([damageWith(NONE), damageWith(indexIn(content.relics, 'homing-haft'))]).toEqual([
    [false, false],
    [true, true],
  ]);
});
