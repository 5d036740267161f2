import { awaitsTyping, type Screen } from '../menu.ts';
import { element } from './element.ts';
import { createWidget, type Widget } from './widgets.ts';
import './menu.css';

type PlaySound = (sound: 'move' | 'confirm' | 'back') => void;

const layoutOf = (screen: Screen | null): string =>
  screen ? `${screen.id} ${screen.items.map(({ kind, id }) => `${kind}:${id}`).join()}` : '';

/** Shows a `Screen` on a flat display, for mouse, touch, keyboard and screen reader. */
export class DomMenu {
  private readonly root = element('div');
  private readonly heading = element('h1');
  private readonly text = element('p');
  private readonly playSound: PlaySound;
  private screen: Screen | null = null;
  private widgets: Widget[] = [];
  /** The item last in focus on each screen since the menu opened, so that going back returns to it. */
  private readonly focusedItems = new Map<string, string>();

  constructor(parent: HTMLElement, playSound: PlaySound = () => {}) {
    this.playSound = playSound;
    this.root.hidden = true;
    this.root.role = 'dialog';
    this.root.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('button')) playSound('confirm');
    });
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    parent.append(this.root);
  }

  show(screen: Screen | null): void {
    const isNewLayout = layoutOf(screen) !== layoutOf(this.screen);
    this.screen = screen;
    this.root.hidden = !screen;
    if (!screen) {
      this.focusedItems.clear();
      this.root.replaceChildren();
      return;
    }
    this.root.setAttribute('aria-label', screen.title);
    this.heading.textContent = screen.title;
    this.text.textContent = screen.text ?? '';
    if (isNewLayout) this.build(screen);
    for (const widget of this.widgets) widget.draw();
    if (isNewLayout) this.focusFirst(screen);
  }

  private build(screen: Screen): void {
    const body = element('div', 'body');
    const actions = element('div', 'actions');
    this.widgets = screen.items.map((first, index) => createWidget(() => this.screen?.items[index] ?? first));
    // The buttons that end a screen stay in view while the rest scrolls.
    const firstAction = screen.items.findLastIndex(({ kind }) => kind !== 'button') + 1;
    this.widgets.forEach(({ root, control }, index) => {
      (index < firstAction ? body : actions).append(root);
      control?.addEventListener('focus', () => this.focusedItems.set(screen.id, screen.items[index].id));
      root.addEventListener('pointermove', ({ pointerType }) => {
        if (pointerType === 'mouse' && !document.activeElement?.matches('.entry')) this.focus(control);
      });
    });
    this.root.className = `menu ${screen.look}${screen.compact ? ' compact' : ''}`;
    this.root.replaceChildren(element('div', 'sheet', element('header', '', this.heading, this.text), body, actions));
  }

  private focusFirst({ id, items }: Screen): void {
    const candidates = [
      items.findIndex(awaitsTyping),
      items.findIndex((item) => item.id === this.focusedItems.get(id)),
      items.findIndex((item) => item.kind === 'button' && item.primary),
      items.findIndex((item) => item.kind !== 'table'),
    ];
    this.widgets[candidates.find((index) => index >= 0) ?? 0]?.control?.focus();
  }

  private focus(control: HTMLElement | null): void {
    if (!control || control === document.activeElement) return;
    control.focus();
    this.playSound('move');
  }

  private onKeyDown(event: KeyboardEvent): void {
    // The press of Esc that opened the menu must not also close it.
    if (!this.screen || event.defaultPrevented) return;
    const { code } = event;
    const onButton = document.activeElement instanceof HTMLButtonElement;
    if (code === 'Escape' && !event.repeat && this.screen.back) {
      this.playSound('back');
      this.screen.back();
    } else if (code === 'ArrowDown' || (onButton && code === 'ArrowRight')) this.moveFocus(1);
    else if (code === 'ArrowUp' || (onButton && code === 'ArrowLeft')) this.moveFocus(-1);
    else return;
    event.preventDefault();
  }

  private moveFocus(direction: -1 | 1): void {
    const controls = this.widgets.flatMap(({ control }) => control ?? []);
    const index = controls.findIndex((control) => control.matches(':focus'));
    this.focus(controls[index < 0 ? 0 : (index + direction + controls.length) % controls.length] ?? null);
  }
}
