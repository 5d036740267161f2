import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/index.ts';
import { HESITATION_TICKS } from '../../src/match/assists.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button, LEFT, RIGHT } from '../../src/sim/intent.ts';
import { copy, vec3 } from '../../src/sim/math/vec3.ts';
import { weaponOf } from '../../src/sim/state/world.ts';

const content = loadContent();
const open = (values) => new LocalSession(content, parseSetup(content, values));

function play(values, slowed, seconds, control = () => {}) {
  const session = open(values);
  const events = [];
  for (let frame = 0; frame < seconds * 10; frame++) {
    session.applyAssists(RIGHT, slowed);
    // Kept in the bot's sight and on the stage, so that only its own will limits it.
    if (values.mode !== 'training') copy(session.world.fighters[0].position, vec3(2, 0, -2.5));
    session.advance(0.1, control);
    events.push(...session.events);
  }
  const ticksOf = (wanted, id) =>
    events.filter(({ kind, attacker }) => kind === wanted && attacker === id).map(({ tick }) => tick);
  return { ticksOf, windUpTicks: (id) => ticksOf('swing', id)[0] - ticksOf('windUp', id)[0] };
}

test("a slowed opponent winds up for longer, and the player's own attack is as quick as ever", () => {
  const attack = ({ controls }) => Object.assign(controls, { buttons: Button.light, yaw: Math.PI });
  const [plain, slowed] = [false, true].map((on) => play({ mode: 'training', dummy: 'attack' }, on, 4, attack));
  expect([0, 1].map((id) => slowed.windUpTicks(id) - plain.windUpTicks(id))).toEqual([0, HESITATION_TICKS]);
});

test.each(['0', '1'])('a slowed bot attacks much less, but does attack (%s through poses)', (poses) => {
  const swings = (slowed) =>
    ['1', '2', '3'].flatMap((seed) =>
      play({ level: '3', stocks: '99', seed, 'vr-bots': poses }, slowed, 40).ticksOf('swing', 1),
    ).length;
  const share = swings(true) / swings(false);
  expect(share).toBeGreaterThan(0.15);
  expect(share).toBeLessThan(0.7);
});

test.each([
  ['sword', ['sword', 'shield']],
  ['hammer', ['hammer', 'empty']],
  ['daggers', ['daggers', 'daggers']],
])('the %s passes to the left hand and back in mid-match', (weapon, held) => {
  const session = open({ weapon });
  const heldAfter = (side) => {
    session.applyAssists(side, false);
    return [LEFT, RIGHT].map((hand) => weaponOf(session.world, session.world.fighters[0], hand).id);
  };
  expect([heldAfter(LEFT), heldAfter(LEFT), heldAfter(RIGHT)]).toEqual([held, held, held.toReversed()]);
});
