import { describe, expect, test } from 'vitest';
import { ease, pitch, straightArm } from '../browser/rig/motion.js';
import { bout, box, contentWithArena, FLOOR, WEAPONS } from '../support/bout.js';

const wall = (height) => contentWithArena(FLOOR, box([0, height / 2, -0.5], [6, height, 0.2]));
const ARENAS = { open: contentWithArena(FLOOR), low: wall(0.5), high: wall(4) };

const ATTACKS = {
  'a light by button': ({ me, run }) => [me.tap('light'), run(60)],
  'a heavy by button': ({ me, run }) => [me.tap('heavy'), run(90)],
  'a chop by hand': ({ me }) => me.perform(2, (t) => ({ right: straightArm(pitch(2.3 - 3 * ease(t, 1, 1.35))) })),
};

describe.each(Object.keys(ATTACKS))('%s', (attack) => {
  test.each(WEAPONS)('with the $id lands over a low wall, and never through a high one', ({ id }) => {
    const hits = Object.values(ARENAS).map((using) => {
      const game = bout({
        using,
        fighters: [
          { at: [0, 0, 0], weapon: id },
          { at: [0, 0, -0.95], yaw: Math.PI },
        ],
      });
      ATTACKS[attack](game);
      return game.events('hit').length;
    });
    expect(hits).toEqual([1, 1, 0]);
  });
});
