import type { FlatHelp } from '../../../input/flat-help.ts';
import type { Action } from '../../../settings/bindings/actions.ts';
import { type Keymap, nameOf } from '../../../settings/bindings/keymaps.ts';
import type { FlatHost, FlatOverlay } from '../../../shell/overlay.ts';
import { element, icon, textOf, whenChanged } from '../../../ui/dom/element.ts';
import { FORCE_COLOURS, type GaugeReading, type Reading } from '../coach/reading.ts';
import type { DojoSession } from '../dojo-session.ts';
import './dojo.css';

type Tool = Extract<Action, 'slow' | 'freeze' | 'step' | 'reset' | 'hitboxes'>;

const TOOLS: readonly { command: Tool; label: string; path: string }[] = [
  { command: 'slow', label: 'Slow', path: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3' },
  { command: 'freeze', label: 'Freeze', path: 'M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9' },
  { command: 'step', label: 'Step', path: 'M6 5l9 7-9 7zM19 5v14' },
  { command: 'reset', label: 'Reset', path: 'M4 5v5h5M4.6 10a8 8 0 11.4 6' },
  { command: 'hitboxes', label: 'Hitboxes', path: 'M7 8a5 5 0 0110 0v8a5 5 0 01-10 0zM7 8h10M7 16h10' },
];

const MAX_GAUGES = 4;

function createGaugeRow(): { root: HTMLElement; draw(gauge: GaugeReading | undefined): void } {
  const [label, figure] = [element('span'), element('span', 'figure')];
  const [fill, ...marks] = [element('i'), element('b'), element('b')];
  const root = element('div', 'gauge', label, element('span', 'track', fill, ...marks), figure);
  const [setLabel, setFigure] = [textOf(label), textOf(figure)];
  return {
    root,
    draw(gauge) {
      root.hidden = !gauge;
      if (!gauge) return;
      setLabel(gauge.label);
      setFigure(gauge.text);
      fill.style.scale = `${gauge.fraction} 1`;
      fill.style.background = FORCE_COLOURS[gauge.force];
      for (const [index, mark] of marks.entries()) {
        mark.hidden = index >= gauge.marks.length;
        if (!mark.hidden) mark.style.left = `${gauge.marks[index] * 100}%`;
      }
    },
  };
}

interface Dojo {
  readonly session: DojoSession;
  readonly reading: Reading | null;
  readonly hitboxes: boolean;
  run(tool: Tool): void;
  holdStep(held: boolean): void;
}

/** The dojo on a flat screen: a row of tools, and the latest reading. Only the tools take any touch. */
export class DojoOverlay implements FlatOverlay {
  private readonly tools = element('div', 'dojo-tools toolbar');
  private readonly title = element('h2');
  private readonly result = element('p');
  private readonly advice = element('p', 'advice');
  private readonly rows = Array.from({ length: MAX_GAUGES }, createGaugeRow);
  private readonly board = element('section', 'dojo-board', this.title);
  private readonly buttons = new Map<Tool, HTMLElement>();
  private readonly dojo: Dojo;

  private readonly setKeys = whenChanged((keys: Keymap | null) => {
    this.tools.classList.toggle('keyed', keys !== null);
    for (const [tool, button] of this.buttons)
      button.querySelector('kbd')?.replaceChildren(keys ? nameOf(keys, tool) : '');
  });
  private readonly setStopped = whenChanged((on: boolean) => this.light('freeze', on));
  private readonly setHitboxes = whenChanged((on: boolean) => this.light('hitboxes', on));
  private readonly setSlowness = whenChanged((slowness: number) => {
    this.light('slow', slowness > 1);
    const label = this.buttons.get('slow')?.querySelector('span');
    label?.replaceChildren(slowness > 1 ? `1/${slowness}` : 'Slow');
  });
  private readonly setReading = whenChanged((reading: Reading | null) => {
    this.board.hidden = !reading;
    if (!reading) return;
    this.title.textContent = reading.title;
    this.title.style.color = FORCE_COLOURS[reading.force];
    this.result.textContent = reading.result;
    this.advice.textContent = [reading.why, reading.advice].filter(Boolean).join('. ');
    for (const [index, row] of this.rows.entries()) row.draw(reading.gauges[index]);
  });

  constructor({ side }: FlatHost, dojo: Dojo) {
    this.dojo = dojo;
    for (const { command, label, path } of TOOLS) {
      const button = element('button', '', icon(path), element('span', '', label), element('kbd'));
      button.setAttribute('aria-label', label);
      this.listen(button, command);
      this.buttons.set(command, button);
    }
    this.tools.append(...this.buttons.values());
    this.board.setAttribute('aria-label', 'Dojo');
    this.board.append(...this.rows.map(({ root }) => root), this.result, this.advice);
    side.append(this.tools, this.board);
  }

  draw({ keyboard }: FlatHelp): void {
    const { dojo } = this;
    this.setReading(dojo.reading);
    this.setKeys(keyboard);
    this.setStopped(dojo.session.stopped);
    this.setHitboxes(dojo.hitboxes);
    this.setSlowness(dojo.session.rules.slowness);
  }

  remove(): void {
    this.tools.remove();
    this.board.remove();
  }

  private light(command: Tool, on: boolean): void {
    this.buttons.get(command)?.setAttribute('aria-pressed', `${on}`);
  }

  private listen(button: HTMLElement, command: Tool): void {
    // A finger that lands while another is down gets pointer events, but never a click.
    button.addEventListener('pointerdown', () => {
      this.dojo.run(command);
      this.dojo.holdStep(command === 'step');
    });
    for (const type of ['pointerup', 'pointercancel', 'pointerleave']) {
      button.addEventListener(type, () => this.dojo.holdStep(false));
    }
    // With focus it would take the next jump for a press. A screen reader's click comes with no pointer.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    button.addEventListener('click', ({ detail }) => detail === 0 && this.dojo.run(command));
  }
}
