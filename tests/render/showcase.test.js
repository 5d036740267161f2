import { expect, test } from 'vitest';
import { mainWeaponsOf } from '../../src/content/weapons.ts';
import { entrantOf } from '../../src/match/match.ts';
import { Exhibition } from '../../src/render/showcase/exhibition.ts';
import { Showcase } from '../../src/render/showcase/showcase.ts';
import { winnerFigure } from '../../src/shell/screens/results.ts';
import { fighterRatings, weaponRatings } from '../../src/shell/screens/setup/ratings.ts';
import { weaponsOf } from '../../src/sim/objects/weapons.ts';
import { content, startSession } from './viewing.js';

const figureOf = (fighter, weapon, triumphant = false) => ({ ...entrantOf(content, 0, fighter, weapon), triumphant });

test('a figure shows off any weapon at once, without leaving its plinth', () => {
  for (const { id } of mainWeaponsOf(content.weapons)) {
    const exhibition = new Exhibition(content, figureOf('fuse', id));
    Object.assign(exhibition.spot, { x: 30, y: 4, z: -2 });
    const swings = [];
    for (let frame = 0; frame < 30; frame++) {
      exhibition.perform(0.1);
      const { x, y, z } = exhibition.poses[0].feet;
      expect(Math.hypot(x - 30, y - 4, z + 2)).toBeLessThan(0.01);
      for (const { kind, heavy } of exhibition.events) if (kind === 'swing') swings.push(heavy);
    }
    expect(new Set(swings), id).toEqual(new Set([false, true]));
  }
});

test('a figure faces the viewer from its first frame', () => {
  const exhibition = Object.assign(new Exhibition(content, figureOf('warden', 'sword')), { yaw: 3 });
  exhibition.perform(1 / 90);
  expect(exhibition.poses[0].yaw).toBeCloseTo(3);
});

test('a figure starts afresh only when another is chosen', () => {
  const first = Showcase.replace(null, content, figureOf('wisp', 'axe'));
  expect(Showcase.replace(first, content, figureOf('wisp', 'axe'))).toBe(first);
  const second = Showcase.replace(first, content, figureOf('wisp', 'spear'));
  expect(second).not.toBe(first);
  expect(Showcase.replace(second, content, undefined)).toBeNull();
});

test('the results celebrate the player among the winners, else the best of them, and nobody after a draw', () => {
  const scene = startSession({ bots: '3', teams: '2', foe: 'any' });
  const { fighters } = scene.world;
  expect(winnerFigure(scene)).toBeUndefined();
  fighters[2].score.knockouts = fighters[3].score.knockouts = 2;
  for (const [winner, hero] of [
    [0, 0],
    [1, 3],
  ]) {
    scene.world.winner = winner;
    const [{ spec, leadSide }, weapons] = [fighters[hero], weaponsOf(scene.world, fighters[hero])];
    expect(winnerFigure(scene)).toEqual({ team: winner, spec, leadSide, weapons, triumphant: true });
  }
});

test('ratings follow the assets', () => {
  const best = (specs, rate, label) =>
    specs
      .filter((spec) => rate(content, spec).ratings.find((each) => each.label === label).value === 5)
      .map(({ id }) => id);
  const weapons = mainWeaponsOf(content.weapons);
  expect(best(content.roster, fighterRatings, 'Speed')).toEqual(['wisp']);
  expect(best(weapons, weaponRatings, 'Reach')).toEqual(['spear']);
  expect(best(weapons, weaponRatings, 'Power')).toContain('hammer');
  expect(best(weapons, weaponRatings, 'Tempo')).toContain('daggers');
});
