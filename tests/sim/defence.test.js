import { describe, expect, test } from 'vitest';
import { bout, box, contentWithTerrain, FACE_TO_FACE, strike } from '../support/bout.js';

const duel = (foe = {}) => bout({ fighters: [FACE_TO_FACE[0], { ...FACE_TO_FACE[1], ...foe }] });

/** The tick on which an unanswered light lands. */
const LANDS = (() => {
  const { me, runUntil, results } = duel();
  me.tap('light');
  return 1 + runUntil(() => results().length > 0);
})();

function lightAgainst(answer, foe) {
  const game = duel(foe);
  game.run(LANDS + 3, (index) => {
    index === 0 ? game.me.hold('light') : game.me.release('light');
    answer(game.foe, LANDS - index - 1);
  });
  return game;
}

const guardFrom = (early) => (foe, ticksLeft) => ticksLeft <= early && foe.hold('guard');

describe('a flat guard', () => {
  test('blocks the front, at a cost in stamina, and the attacker recoils', () => {
    const { me, foe, results } = lightAgainst(guardFrom(99));
    expect([results(), foe.state.percent, me.state.status]).toEqual([['block'], 0, 'stagger']);
    expect(foe.state.stamina).toBeLessThan(95);
  });

  test('does not cover the back', () => expect(lightAgainst(guardFrom(99), { yaw: 0 }).results()).toEqual(['hit']));

  test('parries in its first 8 ticks, for free, and the attacker is open for long enough to punish', () => {
    const resultByGuardTick = [6, 7, 8, 9].map((early) => {
      const [{ kind, tick }] = lightAgainst(guardFrom(early)).events('parry', 'block');
      return [tick - (LANDS - early) + 1, kind];
    });
    expect(Object.fromEntries(resultByGuardTick)).toMatchObject({ 8: 'parry', 9: 'block' });
    const { me, foe, run, results } = lightAgainst(guardFrom(4));
    expect([results(), foe.state.stamina, me.state.status]).toEqual([['parry'], 100, 'stagger']);
    me.hold('guard');
    run(15);
    foe.tap('heavy');
    run(60);
    expect(results()).toEqual(['parry', 'hit']);
  });

  test('that is tapped over and over does not parry', () => {
    const tapping = (foe, ticksLeft) => (ticksLeft % 4 === 3 ? foe.release('guard') : foe.hold('guard'));
    expect(lightAgainst(tapping).results()).toEqual(['block']);
  });

  test('breaks when stamina runs out', () => {
    const { foe, results } = lightAgainst((puppet) => {
      puppet.hold('guard');
      puppet.state.stamina = Math.min(puppet.state.stamina, 3);
    });
    expect([results(), foe.state.status, foe.state.percent]).toEqual([['guardBreak'], 'stagger', 0]);
  });
});

test('a dash passes through a blade unhurt', () => {
  const { foe, results } = lightAgainst((puppet, ticksLeft) => ticksLeft === 0 && puppet.hold('dash'));
  expect([results(), foe.state.percent]).toEqual([['evade'], 0]);
});

test('a sweep hits each of two opponents once, and spares a team-mate', () => {
  const others = [{ at: [0.8, 0, -0.8] }, { at: [-0.8, 0, -0.8] }, { at: [0, 0, -1.4], team: 0 }];
  const { me, run, events } = bout({ fighters: [{ at: [0, 0, 0] }, ...others] });
  me.tap('light');
  run(90);
  expect(events('hit').map(({ target }) => target)).toEqual([1, 2]);
});

test('a target takes one hit a tick', () => {
  const pincer = [{ at: [0, 0, 1.3], team: 0 }, { at: [0, 0, -1.3], yaw: Math.PI, team: 0 }, { at: [0, 0, 0] }];
  const { me, foe, run, events } = bout({ fighters: pincer });
  foe.hold('heavy');
  me.tap('heavy');
  foe.release('heavy');
  run(60);
  const [first, second] = events('hit');
  expect([events('hit').length, second.tick - first.tick]).toEqual([2, 1]);
});

function mirrored(button, metres, forward = 0) {
  const game = duel({ at: [0, 0, -metres] });
  game.run(60, (tick) => {
    for (const puppet of game.puppets) {
      puppet.steer(0, tick === 0 ? forward : 0);
      tick === 0 ? puppet.hold(button) : puppet.release(button);
    }
  });
  return game;
}

test('two blades that meet clash once, and both fighters recover', () => {
  const { me, foe, results } = mirrored('light', 2.9);
  expect([results(), me.state.status, foe.state.status, me.state.percent]).toEqual([['clash'], 'free', 'free', 0]);
});

test.each([1.2, 1.6, 2, 2.4, 2.8])('the order of fighters in memory favours nobody, at %f m', (metres) => {
  for (const [button, forward] of [['light'], ['heavy'], ['heavy', 1]]) {
    const { me, foe } = mirrored(button, metres, forward);
    expect(me.state.percent).toBe(foe.state.percent);
    expect(me.state.position.z).toBeCloseTo(-metres - foe.state.position.z, 2);
  }
});

test('whoever pushes a guard off the edge gets the knockout', () => {
  const using = contentWithTerrain({ pieces: [box([0, -1, 4], [10, 2, 10.2])], killHeight: -8 });
  const game = bout({ using, fighters: FACE_TO_FACE });
  game.foe.hold('guard');
  game.run(20);
  strike(game, 'horizontal');
  game.run(120);
  expect([game.results(), game.events('ko').map(({ attacker }) => attacker)]).toEqual([['block'], [0]]);
});
