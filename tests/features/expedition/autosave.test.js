import { expect, test } from 'vitest';
import { Autosave } from '../../../src/features/expedition/autosave.ts';
import { DOWN_PERCENT } from '../../../src/sim/modes/coop/fallen.ts';
import { startRun } from '../../support/expedition.js';

/** A run of `people`, as the last of them saves it. */
function saved(people) {
  const game = startRun({ allies: `${people - 1}` }, people);
  const writes = [];
  const autosave = new Autosave({ write: (save) => ({ isSaved: writes.push(save) > 0 }) }, { add() {} });
  const update = () => autosave.update({ world: game.world, seats: game.match.seats, you: people - 1 });
  update();
  game.agree();
  return { ...game, writes, update };
}

test('a stock that is spent after a camp is gone from its save, which is otherwise as it was', () => {
  const { you, hero, writes, update, runUntil } = saved(1);
  hero.embers = 50;
  you.percent = DOWN_PERCENT;
  runUntil(() => you.stocks < 3, 30 * 60, update);
  for (const _ of [1, 2]) update();
  const [camp, ...later] = writes;
  expect(later).toEqual([{ ...camp, heroes: [{ ...camp.heroes[0], stocks: 2 }] }]);
});

test("each hero's lost stocks are its own, and one that is won is not saved before the next camp", () => {
  const { world, writes, update } = saved(2);
  world.fighters[0].stocks = 1;
  world.fighters[1].stocks = 4;
  update();
  expect(writes.at(-1).heroes.map(({ name, stocks }) => [name, stocks])).toEqual([
    ['Hero 2', 3],
    ['Hero 1', 1],
  ]);
});
