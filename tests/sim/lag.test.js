import { expect, test } from 'vitest';
import { bout, FACE_TO_FACE } from '../support/bout.js';
import { BLADE_IN_THE_WAY, parrying } from '../support/defences.js';

const SETTLE_TICKS = 30;

/** Player 1 slashes. Player 0 sees it `lagTicks` late, and does `answer(seconds)` by the time that they see. */
function slashSeenLate(lagTicks, answer) {
  const game = bout({ fighters: FACE_TO_FACE });
  game.run(SETTLE_TICKS + 70, (tick) => {
    game.me.intent.seenTick = game.world.tick + 1 - lagTicks;
    answer(game.me, (tick - SETTLE_TICKS - lagTicks) / 60);
    if (tick === SETTLE_TICKS) game.foe.hold('light');
  });
  return game;
}

test('without lag a hit is settled on the tick of its contact', () => {
  expect(slashSeenLate(0, () => {}).events('contact', 'hit')).toMatchObject([{ kind: 'hit' }]);
});

test.each([
  [9, 9],
  [18, 18],
  [29, 24],
])('against someone %i ticks behind, a contact sparks at once and is settled %i ticks later', (lagTicks, wait) => {
  const [contact, hit] = slashSeenLate(lagTicks, () => {}).events('contact', 'hit');
  expect([contact.kind, hit.kind, hit.tick - contact.tick]).toEqual(['contact', 'hit', wait]);
});

test.each([0, 5, 12, 18])('a defence that was in time on a view %i ticks old succeeds', (lagTicks) => {
  const results = (answer) => slashSeenLate(lagTicks, answer).results();
  expect(results((me, t) => me.track(parrying(t)))).toEqual(['parry']);
  expect(results((me, t) => me.track(t > 0.2 ? BLADE_IN_THE_WAY : {}))).toEqual(['block']);
  expect(results((me, t) => t > 0.28 && me.hold('guard'))).toEqual(['parry']);
  expect(results((me, t) => t > 0.45 && me.hold('guard'))).toEqual(['hit']);
});

test('an attack is judged against where its attacker saw the target', () => {
  const results = (lagTicks) => {
    const game = bout({ fighters: FACE_TO_FACE });
    game.run(SETTLE_TICKS + 40, (tick) => {
      game.me.intent.seenTick = game.world.tick + 1 - lagTicks;
      if (tick === SETTLE_TICKS) game.me.hold('light');
      if (tick === SETTLE_TICKS + 8) game.foe.state.position.z = -4;
    });
    return game.results();
  };
  expect([results(0), results(16)]).toEqual([[], ['hit']]);
});
