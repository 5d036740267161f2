import { expect, test } from 'vitest';
import { SaveSlot, storedRuns } from '../../../src/features/expedition/save-store.ts';
import { saveOf } from '../../../src/match/expedition/saving.ts';
import { content, startRun } from '../../support/expedition.js';

const { world, match } = startRun();
const saveAt = (ticks) => ({ ...saveOf(world, match.seats), ticks });

function createStorage() {
  const kept = new Map();
  const storage = {
    get length() {
      return kept.size;
    },
    key: (at) => [...kept.keys()][at] ?? null,
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  };
  const source = () => storage;
  return {
    storage,
    source,
    runs: () => storedRuns(source, content),
    ticks: () => storedRuns(source, content).map(({ save }) => save?.ticks),
  };
}

test('a run keeps only its latest save, and none once it has ended', () => {
  const { source, ticks } = createStorage();
  const [slot, other] = [new SaveSlot(source), new SaveSlot(source)];
  for (const [each, at] of [
    [slot, 1],
    [other, 2],
    [slot, 3],
  ])
    expect(each.write(saveAt(at))).toEqual({ isSaved: true, warning: null });
  expect(ticks()).toEqual([3, 2]);
  slot.end();
  expect(ticks()).toEqual([2]);
});

test('a write that the quota refuses says so and keeps the earlier save, which a later write replaces', () => {
  const { storage, source, ticks } = createStorage();
  const { setItem } = storage;
  const slot = new SaveSlot(source);
  slot.write(saveAt(1));
  storage.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  expect(slot.write(saveAt(2))).toEqual({
    isSaved: false,
    warning: expect.stringMatching(/full.*earlier save is kept/),
  });
  expect(ticks()).toEqual([1]);
  storage.setItem = setItem;
  slot.write(saveAt(3));
  expect(ticks()).toEqual([3]);
});

test('a page that dies in the middle of a write leaves the earlier save to go on with', () => {
  const { storage, source, runs } = createStorage();
  const { setItem } = storage;
  const slot = new SaveSlot(source);
  slot.write(saveAt(1));
  storage.setItem = (key, text) => setItem(key, text.slice(0, 50));
  storage.removeItem = () => {};
  slot.write(saveAt(2));
  expect(runs()).toMatchObject([{ save: null, fault: expect.stringContaining('damaged') }, { save: { ticks: 1 } }]);
});

test('two tabs that go on with one run keep a save each, and the second is told', () => {
  const { source, runs, ticks } = createStorage();
  new SaveSlot(source).write(saveAt(1));
  const [first, second] = [0, 1].map(() => new SaveSlot(source, runs()[0].key));
  expect(first.write(saveAt(2)).warning).toBeNull();
  expect(second.write(saveAt(3)).warning).toContain('Another tab');
  expect(ticks()).toEqual([3, 2]);
  second.end();
  expect(ticks()).toEqual([2]);
});

test('a browser that blocks storage has no saves, and says that it cannot save', () => {
  const blocked = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  expect(storedRuns(blocked, content)).toEqual([]);
  expect(new SaveSlot(blocked).write(saveAt(1))).toEqual({
    isSaved: false,
    warning: expect.stringContaining('switched off'),
  });
});
