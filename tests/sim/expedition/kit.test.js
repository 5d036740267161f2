import { describe, expect, test } from 'vitest';
import { BELT_CHORDS, Button, LEFT, RIGHT } from '../../../src/sim/intent.ts';
import { copy, vec3 } from '../../../src/sim/math/vec3.ts';
import { give } from '../../../src/sim/modes/expedition/gifts.ts';
import { hitsForLore, loreOf } from '../../../src/sim/modes/expedition/magic.ts';
import { amuletOf, beltPlaceOf } from '../../../src/sim/modes/expedition/worn.ts';
import { ABILITY_SLOTS, NONE } from '../../../src/sim/specs.ts';
import { wear } from '../../support/bout.js';
import { content, indexIn, spar, startRun } from '../../support/expedition.js';
import { accidentsIn, caster, GESTURES, gesture } from '../../support/gestures.js';
import { madeUpClip } from '../../support/swordplay.js';

const [BOMB, FRUIT] = ['bomb', 'fruit'].map((id) => indexIn(content.items, id));
const press =
  (buttons) =>
  ({ controls }, tick) =>
    Object.assign(controls, { buttons: tick < 3 ? buttons : 0 });

describe('the belt', () => {
  function belted() {
    const game = spar({ count: 0 });
    Object.assign(game.hero.belt, [BOMB, NONE, FRUIT, NONE]);
    return game;
  }

  test('by button, gives a thing to the hand and takes it back unlit, and casts nothing', () => {
    const { world, you, hero, run, eventsOf } = belted();
    run(30, press(BELT_CHORDS[0]));
    expect([world.objects[you.item].spec, world.objects[you.item].fuseTicks > 0, hero.belt[0]]).toEqual([
      BOMB,
      true,
      NONE,
    ]);
    run(400, press(BELT_CHORDS[3]));
    expect([you.item, hero.belt[3], you.percent, eventsOf('cast'), eventsOf('windUp')]).toEqual([
      NONE,
      BOMB,
      0,
      [],
      [],
    ]);
  });

  test('feeds at one press', () => {
    const { you, hero, run } = belted();
    you.percent = 50;
    run(70, press(BELT_CHORDS[2]));
    expect([you.percent, hero.belt[2]]).toEqual([20, NONE]);
  });

  test('by hand, gives what is squeezed at its place, and takes it where it is let go', () => {
    const { you, hero, run } = belted();
    const holdAt = (place, isShut) =>
      run(30, (intent) => {
        wear(intent, {});
        copy(intent.tracking.grips[LEFT].position, beltPlaceOf(vec3(), you, place));
        intent.tracking.squeezed[LEFT] = isShut;
      });
    holdAt(0, false);
    holdAt(0, true);
    expect([you.item !== NONE, hero.belt[0]]).toEqual([true, NONE]);
    holdAt(1, true);
    holdAt(1, false);
    expect([you.item, hero.belt]).toEqual([NONE, [NONE, BOMB, FRUIT, NONE]]);
  });

  test('feeds a bot that is hurt', () => {
    const { you, hero, run } = startRun({}, 0);
    hero.belt[1] = FRUIT;
    you.percent = 100;
    run(120);
    expect(you.percent).toBe(70);
  });
});

describe('magic', () => {
  test.each(content.spells.map((spell, value) => ({ ...spell, value })))(
    "$id is cast by its slot's button, and hurts",
    ({ value, slot, ability }) => {
      const { world, you, foe, run, eventsOf } = spar({ metres: 2 });
      give(world, you, { kind: 'spell', value });
      run(100, press(Button[ABILITY_SLOTS[slot]]));
      expect([eventsOf('cast').map(({ detail }) => detail), foe.score.damageTaken > 0]).toEqual([[ability], true]);
    },
  );

  test('grows by hitting enemies, and not by casting past them', () => {
    const practise = (z) => {
      const { world, you, hero, foe, run, eventsOf } = spar({ metres: 3, kind: 'expedition/colossus-1' });
      give(world, you, { kind: 'spell', value: 0 });
      for (let cast = 0; cast <= hitsForLore(1); cast++) {
        you.readyTicks.fill(0);
        Object.assign(foe.position, { x: 6, z });
        run(90, press(Button.primary));
      }
      return { lore: loreOf(hero, 0), hits: eventsOf('hit') };
    };
    const { lore, hits } = practise(-3);
    expect([lore, practise(3).lore, hits.length > 1]).toEqual([1, 0, true]);
  });

  test('at least 95% of sloppy gestures are read rightly', () => {
    const game = caster();
    const random = { seed: 1 };
    const tries = Array.from({ length: 210 }, (_, at) => Object.keys(GESTURES)[at % 3]);
    expect(
      tries.filter((name) => `${gesture(game, name, random)}` === name).length / tries.length,
    ).toBeGreaterThanOrEqual(0.95);
  });

  test.each([
    ['at the amulet keeps', 0, 0],
    ['beside it throws', -0.25, 1],
  ])('a shield hand that closes pointing ahead %s its shield, as it pushes and opens', (_, aside, throws) => {
    const { world, you, run, eventsOf } = spar({ count: 0 });
    give(world, you, { kind: 'spell', value: 0 });
    run(120, (intent, tick) => {
      wear(intent, {});
      const { position, rotation } = intent.tracking.grips[LEFT];
      amuletOf(position, you).x += aside;
      position.z -= 0.07 * Math.min(8, Math.max(0, tick - 70));
      Object.assign(rotation, { x: 0, y: 0, z: 0, w: 1 });
      intent.tracking.squeezed[LEFT] = tick >= 40 && tick < 77;
    });
    expect(eventsOf('throw')).toHaveLength(throws);
  });

  test('strokes with a free hand cast nothing, however it clenches', () => {
    expect([null, 1, 2, 3].map((seed) => accidentsIn(madeUpClip(seed ?? 9, 30), RIGHT, seed))).toEqual([0, 0, 0, 0]);
  });
});
