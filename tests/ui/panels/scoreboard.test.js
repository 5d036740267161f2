import { beforeEach, expect, test, vi } from 'vitest';
import { Scoreboard } from '../../../src/ui/panels/scoreboard.ts';
import { SignFace } from '../../../src/ui/panels/sign.ts';

const NO_STANDING = { title: '', urgent: false, detail: '', teams: [], champion: '', championHealth: 0 };

/** It keeps the words that stand on it, and ignores all other painting. */
function createCanvas() {
  const canvas = { words: [], paintings: 0, getContext: () => pen };
  let left = 0;
  const known = {
    canvas,
    measureText: () => ({ width: 1 }),
    translate: (x) => {
      left = x;
    },
    clearRect: (from, _top, width) => {
      canvas.paintings++;
      canvas.words = canvas.words.filter(({ x }) => x < from || x >= from + width);
    },
    fillText: (text, x) => canvas.words.push({ text, x: left + x }),
  };
  const pen = new Proxy(known, { get: (_, key) => known[key] ?? (() => {}) });
  return canvas;
}

beforeEach(() => {
  vi.stubGlobal('document', { createElement: createCanvas });
  return () => vi.unstubAllGlobals();
});

const fightersAt = (percent, length = 16) =>
  Array.from({ length }, (_, id) => ({
    name: `No. ${id}`,
    colour: '#fff',
    percent,
    stocks: 3,
    points: null,
    goal: null,
    limit: null,
  }));

function hang() {
  const board = new Scoreboard();
  function textures() {
    const shown = new Set();
    board.root.traverseVisible((face) => face instanceof SignFace && shown.add(face.texture));
    return [...shown];
  }
  return {
    show(frames, fighters, { inView = true } = {}) {
      for (let frame = 0; frame < frames; frame++) {
        board.draw({ fighters, standing: NO_STANDING });
        if (inView) for (const texture of textures()) texture.onUpdate();
      }
    },
    words: () => textures().flatMap(({ image }) => image.words.map(({ text }) => text)),
    paintings: () => textures().reduce((sum, { image }) => sum + image.paintings, 0),
  };
}

const wordsOf = (fighters) => fighters.flatMap(({ name, percent }) => [name, `${percent}%`]);

test('out of view the scoreboard stops painting, and when looked at it catches up by a row a frame', () => {
  const { show, words, paintings } = hang();
  show(30, fightersAt(0));
  show(30, fightersAt(10), { inView: false });
  const before = paintings();
  show(300, fightersAt(80), { inView: false });
  expect(paintings()).toBe(before);
  show(2, fightersAt(80));
  expect(paintings()).toBe(before + 4);
  show(4, fightersAt(80));
  expect(words()).toEqual(wordsOf(fightersAt(80)));
});

test('a match of two leaves no card of the sixteen before it', () => {
  const { show, words } = hang();
  show(30, fightersAt(50));
  show(30, fightersAt(60), { inView: false });
  show(7, fightersAt(0, 2));
  expect(words()).toEqual(wordsOf(fightersAt(0, 2)));
});
