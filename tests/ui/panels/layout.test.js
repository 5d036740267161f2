import { expect, test, vi } from 'vitest';
import { button } from '../../../src/ui/menu/menu.ts';
import { layOut, MAX_PANEL_HEIGHT, PANEL_WIDTH, targetAt } from '../../../src/ui/panels/layout.ts';

const measure = (text) => text.length * 20;

function panel(items, more = {}) {
  const state = { page: 0, typingId: null };
  const layout = () => layOut({ id: 'test', look: 'panel', title: 'Test', items, ...more }, state, measure);
  const texts = () => layout().cells.map((cell) => cell.text);
  const click = (text, across = 0.5) => {
    const { x, y, width, height } = layout().cells.find((cell) => cell.press && cell.text === text);
    targetAt(layout(), x + width * across, y + height / 2).press(across);
  };
  return { layout, texts, click };
}

function field(kind, more) {
  const item = { kind, id: kind, label: kind, ...more, set: (value) => Object.assign(item, { value }) };
  return item;
}

test('pointing at a button presses that one alone, and pointing at the title presses nothing', () => {
  const [stay, leave] = [vi.fn(), vi.fn()];
  const { click, layout } = panel([button('stay', 'Stay', stay), button('leave', 'Leave', leave)]);
  click('Leave');
  expect([stay.mock.calls.length, leave.mock.calls.length]).toEqual([0, 1]);
  expect(targetAt(layout(), PANEL_WIDTH / 2, 80)).toBeNull();
});

test('a toggle flips, and a choice steps either way', () => {
  const toggle = field('toggle', { value: false });
  const choice = field('choice', { value: 'a', options: ['a', 'b', 'c'].map((value) => ({ value, label: value })) });
  const { click } = panel([toggle, choice]);
  click('Off');
  click('‹');
  expect([toggle.value, choice.value]).toEqual([true, 'c']);
});

test('a slider steps, or goes to the nearest step to where it is clicked', () => {
  const slider = field('slider', { value: 0.8, min: 0, max: 1, step: 0.05, reading: 'loud' });
  const { click } = panel([slider]);
  click('›');
  expect(slider.value).toBe(0.85);
  click('loud', 0.31);
  expect(slider.value).toBe(0.3);
});

test('a code is typed on a keypad of its own alphabet, up to its length', () => {
  const entry = field('entry', { value: '', maxLength: 2, alphabet: 'XY7' });
  const { click, texts } = panel([entry]);
  for (const key of ['', 'X', 'Y', 'Erase', '7', 'X']) click(key);
  expect(texts()).not.toContain('A');
  click('Done');
  expect(texts()).toEqual(['Test', 'entry', 'X7']);
});

test('a name gets a capital at the start of each word', () => {
  const entry = field('entry', { value: '', maxLength: 12 });
  const { click } = panel([entry]);
  for (const key of ['', 'A', 'L', '␣', 'B']) click(key);
  expect(entry.value).toBe('Al B');
});

test('a table shows every cell, as it was written', () => {
  const table = {
    kind: 'table',
    id: 't',
    label: '',
    columns: ['Fighter', 'Falls'],
    rows: [{ cells: ['Zoë Ångström', '2'] }],
  };
  expect(panel([table]).texts()).toEqual(['Test', 'Fighter', 'Falls', 'Zoë Ångström', '2']);
});

test('a long screen turns into pages, each inside the panel, and loses nothing', () => {
  const labels = Array.from({ length: 20 }, (_, index) => `Item ${index}`);
  const items = labels.map((label) => button(label, label, () => {}));
  const { click, layout, texts } = panel(items, { text: 'Many words. '.repeat(12) });
  const seen = new Set();
  for (let turn = 0; turn < labels.length; turn++, click('›')) {
    expect(layout().height).toBeLessThanOrEqual(MAX_PANEL_HEIGHT);
    for (const cell of layout().cells)
      if (cell.look === 'prose') expect(measure(cell.text)).toBeLessThanOrEqual(cell.width);
    for (const text of texts()) seen.add(text);
  }
  expect([...seen]).toEqual(expect.arrayContaining(labels));
});

test("a team's heading is never left at the foot of a page", () => {
  for (let at = 8; at < 16; at++) {
    const rows = Array.from({ length: 20 }, (_, row) => ({ cells: [`Row ${row}`], heads: row === at }));
    const texts = panel([{ kind: 'table', id: 't', label: '', columns: ['Fighter'], rows }]).texts();
    expect(texts.includes(`Row ${at}`)).toBe(texts.includes(`Row ${at + 1}`));
  }
});

test('a title of twelve buttons, as a headset has, needs no second page', () => {
  const items = Array.from({ length: 12 }, (_, at) => button(`b${at}`, `Button ${at}`, () => {}));
  const { cells } = layOut(
    { id: 'title', look: 'cover', title: 'Clangor', text: 'A line', items },
    { page: 0 },
    measure,
  );
  expect(cells.filter(({ press }) => press).map(({ text }) => text)).toEqual(items.map(({ label }) => label));
});
