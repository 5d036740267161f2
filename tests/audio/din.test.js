import { expect, test } from 'vitest';
import { near } from '../../src/audio/cue.ts';
import { CrowdMixer } from '../../src/audio/din.ts';
import { length, vec3 } from '../../src/sim/math/vec3.ts';

function listen() {
  const played = [];
  const din = new CrowdMixer({
    loudnessOf: ({ gain }, place) => gain / length(place),
    play: ({ sound }, { x }) => played.push([sound, x]),
  });
  return { din, played };
}

test('of the sounds of a crowd that would begin together, the loudest at the ear is played, once', () => {
  const { din, played } = listen();
  const place = vec3();
  for (const [sound, gain, x] of [
    ['dash', 0.2, 2],
    ['block', 0.4, 1],
    ['parry', 1, 9],
  ])
    din.add(near(sound, gain), Object.assign(place, { x }));
  din.play(1);
  din.play(1);
  expect(played).toEqual([['block', 1]]);
});

test('a sound that has been played or forgotten masks none that follows', () => {
  const { din, played } = listen();
  din.add(near('parry'), vec3(1));
  din.forget();
  for (const x of [2, 3]) {
    din.add(near('dash'), vec3(x));
    din.play(1);
  }
  expect(played).toEqual([
    ['dash', 2],
    ['dash', 3],
  ]);
});
