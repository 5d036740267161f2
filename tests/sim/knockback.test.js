import { describe, expect, test } from 'vitest';
import { hitstopOf, hitstunOf, launch, launchOf } from '../../src/sim/combat/knockback.ts';
import { BONES } from '../../src/sim/events.ts';
import { DAMAGE_BY_BONE } from '../../src/sim/pose/capsules.ts';
import { NONE } from '../../src/sim/specs.ts';
import { bout, content, contentWith, FACE_TO_FACE, moveNamed } from '../support/bout.js';

const level = ({ x, z }) => Math.hypot(x, z);

function struck({ percent = 0, at = [0, 0, -1.1], button = 'heavy', using } = {}) {
  const game = bout({ fighters: [FACE_TO_FACE[0], { at, yaw: Math.PI, percent }], using });
  game.me.tap(button);
  game.runUntil(() => game.events('hit').length > 0);
  return { ...game, hit: game.events('hit')[0] };
}

describe('a launch', () => {
  test.each([0, 100, 450])('at %i%% is base × (1 + percent / 100), with the lift scaled alike', (percent) => {
    const { foe, hit } = struck({ percent });
    const { baseKnockback, lift } = moveNamed('chop');
    expect(foe.state.percent).toBeCloseTo(percent + hit.amount, 1);
    expect(level(foe.state.knockback)).toBeCloseTo(baseKnockback * (1 + foe.state.percent / 100), 1);
    expect(foe.state.knockback.y).toBeCloseTo(lift * (1 + foe.state.percent / 100), 1);
  });

  test('goes from the attacker to the target, not the way that the attacker faces', () => {
    const { me, foe } = struck({ at: [0.7, 0, -1], button: 'light' });
    const [from, to, { knockback }] = [me.state.position, foe.state.position, foe.state];
    expect(Math.atan2(knockback.x, knockback.z)).toBeCloseTo(Math.atan2(to.x - from.x, to.z - from.z), 2);
  });

  test('may have a base of 0', () => {
    const using = contentWith('assets/moves/sword.json', ({ moves }) =>
      Object.assign(moves.slash, { baseKnockback: 0 }),
    );
    const { foe } = struck({ percent: 300, button: 'light', using });
    expect([level(foe.state.knockback), foe.state.status]).toEqual([0, 'hitstun']);
  });

  test('loses 13.33% a tick, lift included, under a gravity of 9.8 m/s²', () => {
    const { me, run } = bout({ fighters: [{ at: [0, 50, 0] }] });
    run(1);
    launch(me.state, { x: 60, y: 30, z: 0 });
    run(1);
    expect([me.state.knockback.x / 60, me.state.knockback.y / 30]).toEqual([
      expect.closeTo(0.8667, 4),
      expect.closeTo(0.8667, 4),
    ]);
    run(29);
    expect(me.state.velocity.y).toBeCloseTo(-9.8 / 2, 1);
  });

  test('with no lift slides along the ground, and base 15 at 100% carries 3.7 m', () => {
    const { me, run, events } = bout();
    launch(me.state, launchOf({}, 0, 15, 0, 100));
    run(90, () => expect(me.state.grounded).toBe(true));
    expect(-me.state.position.z).toBeCloseTo(3.75, 1);
    expect(events('land')).toEqual([]);
  });

  test('is cleared by a landing', () => {
    const { me, run, runUntil } = bout({ fighters: [{ at: [0, 1, 0] }] });
    run(1);
    launch(me.state, { x: 80, y: -30, z: 0 });
    expect(runUntil(() => me.state.grounded)).toBeLessThan(5);
    expect(me.state.knockback).toEqual({ x: 0, y: 0, z: 0 });
  });

  test('takes control away, then gives it back with full gravity and one air jump', () => {
    const { me, run, runUntil, events } = bout({ fighters: [{ at: [0, 80, 0] }] });
    run(8);
    me.state.motor.jumpsLeft = 0;
    launch(me.state, { x: 0, y: 10, z: 60 });
    me.tap('jump');
    me.steer(1, 0);
    runUntil(() => me.state.status === 'free');
    expect([me.state.position.x, events('airJump')]).toEqual([expect.closeTo(0, 1), []]);
    const before = me.state.velocity.y;
    run(1);
    expect((before - me.state.velocity.y) * 60).toBeCloseTo(36, 0);
    run(8, (tick) => (tick % 2 ? me.release('jump') : me.hold('jump')));
    expect(events('jump', 'airJump')).toHaveLength(1);
  });
});

test('hitstop is damage / 3 + 4 ticks up to 12, and holds both fighters still', () => {
  expect([3, 12, 90].map(hitstopOf)).toEqual([5, 8, 12]);
  const { me, foe, run, hit } = struck();
  const before = structuredClone([me.state.action.ticks, foe.state.position]);
  run(hitstopOf(hit.amount));
  expect([me.state.action.ticks, foe.state.position]).toEqual(before);
  run(1);
  expect(foe.state.position).not.toEqual(before[1]);
});

test('hitstun grows with the launch', () => expect(hitstunOf(80)).toBeGreaterThan(hitstunOf(8) + 10));

test('combo openers have a base of 3 to 5, and finishers 15 or more', () => {
  for (const { chainsTo, baseKnockback } of content.moves.filter(({ damage }) => damage > 0)) {
    if (chainsTo === NONE) expect(baseKnockback).toBeGreaterThanOrEqual(15);
    else expect(baseKnockback >= 3 && baseKnockback <= 5).toBe(true);
  }
});

test('of the six hurt capsules the head takes ×2, the torso ×1 and each limb ×0.7', () => {
  expect(BONES.map((bone) => DAMAGE_BY_BONE[bone])).toEqual([1, 2, 0.7, 0.7, 0.7, 0.7]);
  const { hit } = struck();
  expect([hit.bone, hit.amount]).toEqual(['head', 2 * moveNamed('chop').damage]);
  expect(hit.point.y).toBeGreaterThan(1.5);
});

test('armour lessens damage of its type', () => {
  const using = contentWith('assets/fighters/warden.json', (warden) =>
    Object.assign(warden, { armour: { slash: 0.25 } }),
  );
  expect(struck({ using }).hit.amount).toBe(0.75 * struck().hit.amount);
});

test('percent stops at 999, and never kills', () => {
  const { foe, run, events } = struck({ percent: 995 });
  run(300);
  expect([foe.state.percent, foe.state.status, events('ko')]).toEqual([999, 'free', []]);
});
