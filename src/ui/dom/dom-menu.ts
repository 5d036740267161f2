import type { MenuSound } from '../menu/menu.ts';
import { awaitsTyping, type MenuCommand, type NavigableMenu, type Screen } from '../menu/menu.ts';
import { isComposingKey } from './composition.ts';
import { ignoreDoubleClicks } from './double-click.ts';
import { element } from './element.ts';
import { overflows, scrollByKey, scrollThrough } from './menu-scroll.ts';
import { signScrolling } from './scroll-signs.ts';
import type { Widget } from './widget.ts';
import { createWidget } from './widgets.ts';
import './menu.css';
import './keyboard.css';

type PlaySound = (sound: MenuSound) => void;

const layoutOf = (screen: Screen | null): string =>
  screen ? `${screen.id} ${screen.items.map(({ kind, id }) => `${kind}:${id}`).join()}` : '';

const LOOK_CLASSES: Record<Screen['look'], string> = { cover: 'cover', panel: 'panel', outcome: 'panel outcome' };

const KEY_COMMANDS: Readonly<Record<string, MenuCommand | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Escape: 'back',
};

/** Shows a `Screen` on a flat display, for mouse, touch, keyboard, gamepad and screen reader. */
export class DomMenu implements NavigableMenu {
  screen: Screen | null = null;
  /** The element that reserves space for a screen's figure, which is drawn on the canvas behind. */
  readonly figureSlot = element('div', 'figure');
  private readonly root = element('div');
  private readonly heading = element('h1');
  private readonly text = element('p');
  private readonly playSound: PlaySound;
  private body = element('div', 'body');
  private stopSigning = (): void => {};
  private widgets: Widget[] = [];
  /** The item last in focus on each screen since the menu opened, so that going back returns to it. */
  private readonly focusedItems = new Map<string, string>();
  /** Whether the press under way went to a screen's listener. */
  private tookPress = false;

  constructor(parent: HTMLElement, playSound: PlaySound = () => {}) {
    this.playSound = playSound;
    this.root.hidden = true;
    this.root.role = 'dialog';
    ignoreDoubleClicks(this.root);
    this.root.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('button')) playSound('confirm');
    });
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    this.root.addEventListener('mousedown', (event) => this.onMouseDown(event));
    // A mouse's side buttons would leave the page as they come up, and a bound key would click what has the focus.
    for (const type of ['mouseup', 'keyup']) {
      window.addEventListener(type, (event) => {
        if (this.tookPress) event.preventDefault();
        this.tookPress = false;
      });
    }
    this.text.setAttribute('aria-live', 'polite');
    parent.append(this.root);
  }

  /** Whether the next key goes to the screen's listener. It does not once Tab has moved on to the screen's buttons. */
  private get awaitsKey(): boolean {
    return this.screen?.listener?.to === 'keys' && !document.activeElement?.matches('.menu button');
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

  navigate(command: MenuCommand): void {
    if (!this.screen) return;
    const focused = document.activeElement;
    const widget = this.widgets.find(({ root }) => root.contains(focused));
    if (widget?.navigate?.(command)) return;
    if (widget && !widget.control && scrollThrough(this.body, widget.root, command)) return;
    if (command === 'back') {
      if (this.screen?.back) this.playSound('back');
      this.screen?.back?.();
    } else if (command === 'confirm') {
      if (focused instanceof HTMLButtonElement && this.root.contains(focused)) focused.click();
      else this.moveFocus(1);
    } else if (command === 'up' || command === 'down' || focused instanceof HTMLButtonElement) {
      this.moveFocus(command === 'up' || command === 'left' ? -1 : 1);
    }
  }

  scroll(downPixels: number): void {
    this.body.scrollBy(0, downPixels);
  }

  private build(screen: Screen): void {
    const body = element('div', 'body');
    const actions = element('div', 'actions');
    this.body = body;
    if (screen.listener?.to === 'keys') this.text.tabIndex = 0;
    else this.text.removeAttribute('tabindex');
    this.widgets = screen.items.map((first, index) => createWidget(() => this.screen?.items[index] ?? first));
    // The buttons that end a screen stay in view while the rest scrolls.
    const firstAction = screen.items.findLastIndex(({ kind }) => kind !== 'button') + 1;
    this.widgets.forEach(({ root, control }, index) => {
      (index < firstAction ? body : actions).append(root);
      if (!control) return;
      root.addEventListener('focusin', () => this.focusedItems.set(screen.id, screen.items[index].id));
      root.addEventListener('pointermove', ({ pointerType, target }) => {
        if (pointerType !== 'mouse' || document.activeElement?.matches('.entry') || this.awaitsKey) return;
        this.focus((target as Element).closest<HTMLElement>('.slot') ?? control);
      });
    });
    this.root.className = `menu ${LOOK_CLASSES[screen.look]}${screen.compact ? ' compact' : ''}`;
    this.root.classList.toggle('arranging', screen.arranger !== undefined);
    this.root.replaceChildren(element('div', 'sheet', element('header', '', this.heading, this.text), body, actions));
    if (screen.figure) this.root.prepend(this.figureSlot);
    this.stopSigning();
    this.stopSigning = signScrolling(body);
  }

  private focusFirst({ id, items, listener }: Screen): void {
    if (listener?.to === 'keys') {
      this.text.focus();
      return;
    }
    const candidates = [
      items.findIndex(awaitsTyping),
      items.findIndex((item) => item.id === this.focusedItems.get(id)),
      items.findIndex((item) => item.kind === 'button' && item.primary),
      items.findIndex((item) => item.kind !== 'table' && item.kind !== 'ratings'),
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
    if (!this.screen || event.defaultPrevented || isComposingKey(event)) return;
    const command = KEY_COMMANDS[event.code];
    const movesCaret = (command === 'left' || command === 'right') && document.activeElement?.matches('.entry');
    // A key that is held is one press, and must not go on to press whatever the next screen has.
    const actsOnce = this.tookPress || this.awaitsKey || command === 'back' || event.key === 'Enter';
    if (event.repeat && actsOnce) event.preventDefault();
    else if (event.code === 'Tab') this.updateTabStops();
    else if (this.awaitsKey) this.take(event, event.code);
    else if (scrollByKey(this.body, event)) event.preventDefault();
    else if (command && !movesCaret) {
      event.preventDefault();
      this.navigate(command);
    }
  }

  private onMouseDown(event: MouseEvent): void {
    const onButton = event.button === 0 && event.target instanceof Element && event.target.closest('button');
    if (this.screen?.listener?.to === 'keys' && !onButton) this.take(event, `Mouse${event.button}`);
  }

  private take(event: Event, input: string): void {
    event.preventDefault();
    this.tookPress = true;
    this.playSound('confirm');
    this.screen?.listener?.take(input);
  }

  /** A table takes the focus only while it has to be scrolled. */
  private updateTabStops(): void {
    const scrolls = overflows(this.body);
    for (const { root, control } of this.widgets) {
      if (control) continue;
      if (scrolls) root.tabIndex = 0;
      else root.removeAttribute('tabindex');
    }
  }

  private moveFocus(direction: -1 | 1): void {
    this.updateTabStops();
    const stops = this.widgets.filter(({ root, control }) => control || root.tabIndex === 0);
    const index = stops.findIndex(({ root }) => root.contains(document.activeElement));
    const next = stops.at(index < 0 ? 0 : (index + direction) % stops.length);
    if (!next) return;
    this.focus(next.control ?? next.root);
    if (!next.control) next.root.scrollIntoView({ block: direction > 0 ? 'start' : 'end' });
  }
}
