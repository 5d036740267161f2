// Each stat and trait is tried low and high, with all else average, against the same scripted defender.
import { expect, test } from 'vitest';
import { STATS } from '../../src/ai/character.ts';
import { Button } from '../../src/sim/intent.ts';
import { hordeOf, siege } from '../support/siege.js';

const SEEDS = [1, 2, 3];
const TICKS = 1500;

const count = (events, test) => events.filter(test).length;
const byEnemy = ({ attacker }) => attacker !== 0;

const stand = (game) => game.pin();

/** Walks at the first enemy and throws a heavy every two seconds. Nobody runs out of health, or is carried far. */
function press(game, tick) {
  const [enemy] = game.enemies();
  const metres = Math.hypot(enemy.position.x - game.me.position.x, enemy.position.z - game.me.position.z);
  game.controls.yaw = game.me.yaw;
  game.controls.moveForward = Number(metres > 1.5 && tick % 100 > 2);
  game.controls.buttons = Button.lockOn | (tick % 100 === 0 ? Button.heavy : 0);
  game.me.percent = 0;
  for (const each of game.enemies()) Object.assign(each, { health: 50, percent: 0 });
}

/** Against several, its heavies would otherwise all be interrupted. */
const pressUnhurt = (game, tick) => {
  press(game, tick);
  game.me.invulnerableTicks = 2;
};

const badlyHurt = (game, tick) => {
  press(game, tick);
  game.enemies()[0].percent = 40;
};

const ticksIn = (test) => (game, sum) => sum + count(game.enemies(), (enemy) => test(game.mindOf(enemy), enemy));
const atTheEnd = (measure) => (game, sum, tick) => (tick === TICKS - 1 ? measure(game) : sum);

const comboLength = ({ events }) => {
  const blows = events('windUp').filter((event) => byEnemy(event) && !event.heavy);
  return blows.length / count(blows, (blow, at) => at === 0 || blow.tick - blows[at - 1].tick > 36);
};

test.each(
  [
    [
      'strength',
      'hits harder',
      stand,
      atTheEnd(({ events, me }) => me.score.damageTaken / count(events('hit'), byEnemy)),
    ],
    [
      'strength',
      'is reckless when badly hurt',
      badlyHurt,
      atTheEnd(({ events }) => count(events('windUp'), byEnemy) / (1 + events('block', 'parry').length)),
    ],
    [
      'dexterity',
      'moves faster',
      stand,
      (game, most) =>
        Math.max(
          most,
          game.enemies()[0].status === 'free'
            ? Math.hypot(game.enemies()[0].velocity.x, game.enemies()[0].velocity.z)
            : 0,
        ),
    ],
    ['dexterity', 'dodges more', press, atTheEnd(({ events }) => events('dash').length)],
    ['constitution', 'has more health', stand, (game) => game.enemies()[0].health],
    [
      'constitution',
      'keeps its feet more',
      press,
      atTheEnd(({ events }) =>
        count(events('hit'), ({ attacker, launch }) => attacker === 0 && launch.x === 0 && launch.z === 0),
      ),
    ],
    ['extraversion', 'attacks more', stand, atTheEnd(({ events }) => count(events('windUp'), byEnemy))],
    [
      'openness',
      'varies its attacks',
      stand,
      atTheEnd(({ events }) => count(events('windUp'), ({ heavy }) => heavy) / events('windUp').length),
    ],
    ['openness', 'strings longer combos', stand, atTheEnd(comboLength)],
    ['neuroticism', 'gives ground and flees', press, ticksIn((mind) => mind.fleeing || mind.plan === 'retreat')],
    ['conscientiousness', 'guards more', press, ticksIn((_, enemy) => enemy.status === 'guard')],
    [
      'conscientiousness',
      'keeps to its post',
      stand,
      ticksIn((_, { position }) => Math.hypot(position.x, position.z) < 5),
      { duty: 'post', at: [0, 0, 14] },
    ],
    [
      'agreeableness',
      'helps an ally who is struck',
      pressUnhurt,
      ticksIn((mind) => mind.plan === 'help'),
      { horde: 4 },
    ],
  ].map(([name, does, script, measure, more = {}]) => ({ name, does, script, measure, ...more })),
)('with more $name an enemy $does', ({ name, script, measure, horde = 1, duty, at = [0, 0, 0] }) => {
  const [low, high] = [0.05, 0.95].map((share) => {
    const using = hordeOf({ [STATS.includes(name) ? 'stats' : 'traits']: { [name]: share }, duty });
    return SEEDS.reduce((total, seed) => {
      const game = siege({ using, horde, seed, defenders: [at] });
      let value = 0;
      game.run(TICKS, (tick) => {
        script(game, tick);
        value = measure(game, value, tick);
      });
      return total + value;
    }, 0);
  });
  expect(high).toBeGreaterThan(1.2 * low);
});
