import { expect, test } from 'vitest';
import { dailySeedOf } from '../../../src/features/expedition/daily.ts';
import { expeditionHud } from '../../../src/features/expedition/hud/hud.ts';
import { taleOf } from '../../../src/features/expedition/hud/tale.ts';
import { copy } from '../../../src/sim/math/vec3.ts';
import { clearOffers, offersOf, positionOf } from '../../../src/sim/modes/expedition/offers.ts';
import { openScene } from '../../../src/sim/modes/expedition/scenes.ts';
import { content, explore, startRun } from '../../support/expedition.js';

const sceneOf = ({ world, match }) => ({ world, seats: match.seats, you: 0 });

function cueAt(game, offer) {
  copy(game.you.position, positionOf(game.world, offer));
  game.run(2);
  return expeditionHud.cueFor(sceneOf(game));
}

test('a ware says what it does, and what it costs or why it cannot be had', () => {
  const game = startRun();
  game.skipTo(3);
  const fruit = offersOf(game.world).find(({ kind }) => kind === 'item');
  expect(cueAt(game, fruit)).toMatchObject({
    title: 'Sunfruit',
    tone: 'bad',
    advice: expect.stringContaining('you have 0'),
  });
  game.hero.embers = 99;
  expect(cueAt(game, fruit)).toMatchObject({
    tone: 'good',
    advice: expect.stringMatching(/heal.*Buy it for \d+: \{hand\}/),
  });
  game.hero.belt.fill(fruit.value);
  expect(cueAt(game, fruit).advice).toContain('Your belt is full');
});

test('a gate names its island, and says when it is sealed', () => {
  const game = explore('picket-line');
  const gate = offersOf(game.world).find(({ kind }) => kind === 'gate');
  const { title, advice } = cueAt(game, gate);
  expect(content.islands.map(({ name }) => name)).toContain(title);
  expect(advice).toMatch(/lies there\. Sealed/);
});

test('every choice of every scene is told to its end, with the die that was really rolled and what was really given', () => {
  for (const [scene, { text, choices }] of content.scenes.entries()) {
    for (const [at, { needs, success, failure }] of choices.entries()) {
      const game = startRun({ seed: `${scene + at}` });
      const { world } = game;
      game.skipTo(1);
      clearOffers(world);
      world.modeState.tale.scene = scene;
      openScene(world);
      expect(taleOf(world, 0)).toMatchObject({ text, choices: { length: choices.length } });
      expect(taleOf(world, 0).foot.includes('You have 0 embers')).toBe(choices.some(({ price }) => price > 0));
      game.agree(offersOf(world)[at]);
      expect(taleOf(world, 0).text === '').toBe(needs > 1);
      game.run(60);
      const { roll } = world.modeState.tale;
      const told = taleOf(world, 0);
      const relic = content.relics[game.hero.relics[0].spec];
      const spell = content.spells.find(({ ability }) => game.you.learnt.includes(ability));
      const gained = [relic ?? [], spell ?? []].flat();
      const sentences = [
        (needs > 1 && roll < needs ? failure : success).text,
        ...gained.map(({ name, description }) => `${name}: ${description}`),
      ];
      expect([told.text, told.die?.face ?? 0]).toEqual([sentences.join(' '), roll]);
      for (const { name } of [...gained, content.items[game.hero.belt[0]] ?? []].flat())
        expect(told.foot).toContain(name);
      expect(told.foot).not.toMatch(/undefined|NaN/);
    }
  }
});

test('the daily seed turns over at midnight in UTC', () => {
  expect(['2027-01-02T23:59:59Z', '2027-01-02T19:00:00-05:00'].map((time) => dailySeedOf(new Date(time)))).toEqual([
    20270102, 20270103,
  ]);
});
