import { expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { distance } from '../../src/sim/math/vec3.ts';
import { toArena } from '../../src/sim/pose/play-space.ts';
import { AT_EASE, ease, pitch } from '../browser/rig/motion.js';
import { bout, box, contentWithTerrain, FLOOR } from '../support/bout.js';

const NET = { kind: 'ladder', look: 'net', sheer: true, centre: [0, 2, -0.5], size: [6, 4, 1] };
/** A wall whose face is 1 m ahead of the origin. */
const wallOf = (metres, zones = []) =>
  contentWithTerrain({ pieces: [FLOOR, box([0, metres / 2, -3], [8, metres, 4])], zones });
const [NETTED, LOW, HIGH] = [wallOf(4, [NET]), wallOf(2), wallOf(8)];

const hand = (side, y, z = -0.45) => ({
  [side === LEFT ? 'left' : 'right']: [side === LEFT ? -0.2 : 0.2, y, z, ...pitch(1)],
});

function atWall(using, y = 0, afterTick = undefined) {
  return bout({ fighters: [{ at: [0, y, -0.55] }], using, afterTick });
}

/** Reaches up, closes, pulls down by `metres`, and keeps hold. */
function pull({ me, run }, side, metres, seconds = 0.6) {
  const other = side === LEFT ? RIGHT : LEFT;
  const { x, y, z } = me.intent.tracking.grips[other].position;
  const rest = me.intent.vr ? { [other === LEFT ? 'left' : 'right']: [x, y, z, ...pitch(1)] } : {};
  me.perform(0.2, () => ({ ...rest, ...hand(side, 1.95) }));
  me.squeeze(side);
  run(2);
  me.squeeze(other, false);
  me.perform(seconds + 0.05, (t) => ({ ...rest, ...hand(side, 1.95 - metres * ease(t, 0, seconds)) }));
}

test('hand over hand up a net, the hand that has hold stays put, so the view moves only as it pulls', () => {
  let [held, worst] = [null, 0];
  const game = atWall(NETTED, 0, ({ fighters: [me], events }) => {
    if (me.motor.mode !== 'haul') return;
    const at = toArena({}, me, me.intent.tracking.grips[me.motor.haul.side].position);
    if (events.some(({ kind }) => kind === 'hold')) held = at;
    worst = Math.max(worst, distance(held, at));
  });
  for (const side of [RIGHT, LEFT, RIGHT]) pull(game, side, 0.6);
  expect(game.me.state.position.y).toBeCloseTo(1.8, 1);
  expect(worst).toBeLessThan(0.005);
  expect(game.me.state.stamina).toBeLessThan(85);
});

test('a bare wall gives no hold', () => {
  const game = atWall(HIGH);
  pull(game, RIGHT, 0.6);
  expect([game.events('hold'), game.me.state.position.y]).toEqual([[], 0]);
});

test('a ledge is pulled up to, and stepped onto by letting go with the eyes over it', () => {
  const heightAfter = (metres) => {
    const game = atWall(LOW);
    pull(game, RIGHT, metres);
    game.me.squeeze(RIGHT, false);
    game.run(60);
    return game.me.state.position.y;
  };
  expect([heightAfter(0.7), heightAfter(0.2)]).toEqual([2, 0]);
});

test('letting go in mid-pull flings the body on', () => {
  const game = atWall(NETTED);
  pull(game, RIGHT, 0, 0.1);
  let top = 0;
  game.me.perform(1, (t) => {
    game.me.squeeze(RIGHT, t < 0.14);
    top = Math.max(top, game.me.state.position.y);
    return hand(RIGHT, 1.95 - 0.7 * ease(t, 0, 0.25));
  });
  expect(top).toBeGreaterThan(2);
});

test('a hold lasts only as long as the breath', () => {
  const game = atWall(NETTED);
  pull(game, RIGHT, 0.6);
  expect(game.runUntil(() => game.me.state.motor.mode === 'foot') / 60).toBeCloseTo(12.5, 0);
  expect(game.me.state.stamina).toBe(0);
});

test.each([true, false])(
  'in a long fall past a ledge, a hand that is held out catches it if it is shut (%s)',
  (shut) => {
    const game = atWall(HIGH, 16);
    game.me.state.grounded = false;
    game.me.track({ ...AT_EASE, ...hand(RIGHT, 1.7) });
    game.me.squeeze(RIGHT, shut);
    game.run(90);
    expect(game.me.state.position.y > 5.5).toBe(shut);
  },
);

test('by button a net is crossed and climbed to the top, for stamina', () => {
  const { me, run, runUntil } = atWall(NETTED);
  me.steer(0.7, 0.7);
  run(40);
  expect([me.state.motor.mode, me.state.position.x > 0.9, me.state.stamina < 95]).toEqual(['ladder', true, true]);
  me.steer(0, 1);
  runUntil(() => me.state.grounded);
  expect(me.state.position.y).toBe(4);
});

test('a newcomer to a spot on a ledge displaces whoever hangs there, and one beside it does not', () => {
  const modesWith = (x) => {
    const game = bout({ fighters: [{ at: [0, 7, -0.55] }, { at: [x, 12, -0.55] }], using: HIGH });
    for (const { state } of game.puppets) state.grounded = false;
    game.runUntil(() => game.foe.state.motor.mode === 'hang');
    return game.puppets.map(({ state }) => state.motor.mode);
  };
  expect([modesWith(0.1), modesWith(1.5)]).toEqual([
    ['foot', 'hang'],
    ['hang', 'hang'],
  ]);
});
