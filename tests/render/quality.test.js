import { describe, expect, test } from 'vitest';
import { QualityControl } from '../../src/app/quality-control.ts';
import { Particles } from '../../src/render/effects/particles.ts';
import { Governor } from '../../src/render/quality/governor.ts';
import { QUALITIES } from '../../src/render/quality/qualities.ts';
import { SpriteBatch } from '../../src/render/sprites/sprite-batch.ts';

/** Plays on a device that needs `costsMs[level]` for a frame, and returns each quality that was then moved to. */
function play(governor, seconds, costsMs, hertz = null) {
  const moves = [];
  for (let ms = 0; ms < seconds * 1000; ) {
    const before = governor.quality;
    const rate = hertz && Math.min(hertz, before.hertz);
    const gapMs = Math.max(1000 / (rate ?? 60), costsMs[QUALITIES.indexOf(before)]);
    governor.add(gapMs, 1, rate);
    ms += gapMs;
    if (governor.quality !== before) moves.push(governor.quality.name);
  }
  return moves;
}

const EASY = [5, 5, 5, 5];

describe('the governor', () => {
  test('leaves alone a device that keeps up', () => {
    expect(play(new Governor(), 120, EASY, 90)).toEqual([]);
    expect(play(new Governor(), 120, [16, 14, 12, 10])).toEqual([]);
  });

  test('steps a headset down within seconds, and no further than it must', () => {
    expect(play(new Governor(), 12, [15, 13, 11, 9], 90)).toEqual(['Good', 'Fair']);
  });

  test('comes back up once the crowd has gone', () => {
    const governor = new Governor();
    expect(play(governor, 15, [30, 30, 30, 13], 90)).toEqual(['Good', 'Fair', 'Low']);
    expect(play(governor, 40, EASY, 90)).toEqual(['Fair', 'Good', 'High']);
  });

  test('tries a quality that keeps failing ever more seldom', () => {
    const governor = new Governor();
    const tries = (seconds) => play(governor, seconds, [14, 10, 9, 8], 90).filter((name) => name === 'High').length;
    expect([tries(150), tries(150), tries(600)]).toEqual([4, 1, 2]);
  });

  test('is not moved by a stall, or by one slow second', () => {
    const governor = new Governor();
    for (let round = 0; round < 10; round++) {
      play(governor, 3, EASY, 90);
      governor.add(4000, 1, 90);
      play(governor, 3, EASY, 90);
      play(governor, 0.1, [25, 25, 25, 25], 90);
      expect(governor.quality.name).toBe('High');
    }
  });

  test('tries the lowest quality on a slow flat screen, and then finds the best that is smooth', () => {
    expect(play(new Governor(), 14, [30, 22, 16, 12])).toEqual(['Low', 'Good', 'Fair']);
  });

  test('gives the quality back to a browser that holds its frames at 30 Hz', () => {
    expect(play(new Governor(), 120, [33.3, 33.3, 33.3, 33.3])).toEqual(['Low', 'High']);
  });

  test('helps a device that is down to two frames a second', () => {
    const governor = new Governor();
    play(governor, 30, [500, 400, 280, 170]);
    expect(governor.quality.name).toBe('Low');
  });
});

test("a chosen quality is kept however slow the frames, and a headset's says nothing of the window's", () => {
  const control = new QualityControl();
  const [headset, window] = [{ kind: 'vr', hertz: 90 }, { kind: 'desktop' }];
  const afterSlowFrames = (quality) => {
    for (let frame = 0; frame < 600; frame++) control.add(headset, { quality }, 40, 5);
    return [headset, window].map((device) => control.qualityFor(device, { quality }).name);
  };
  expect(['high', 'auto', 'low'].map(afterSlowFrames)).toEqual([
    ['High', 'High'],
    ['Low', 'High'],
    ['Low', 'Low'],
  ]);
});

test('a lower quality thins a spray, but never to nothing', () => {
  const shown = (count, { particles: fraction }) => {
    const particles = Object.assign(new Particles(), { fraction });
    const up = { x: 0, y: 1, z: 0 };
    particles.emit({ shape: 'star', count, seconds: 1, radiusMetres: [1, 1] }, [1, 1, 1], up, up);
    const sprites = new SpriteBatch(count, [0, 0, 0]);
    particles.draw(sprites, 0);
    sprites.end();
    return sprites.mesh.geometry.instanceCount;
  };
  expect([shown(10, QUALITIES[0]), shown(10, QUALITIES.at(-1)), shown(1, QUALITIES.at(-1))]).toEqual([10, 4, 1]);
});
