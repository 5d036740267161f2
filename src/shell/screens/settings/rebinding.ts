import { ACTION_LABELS, type Action } from '../../../settings/bindings/actions.ts';
import { actionsIn, inputsOf, rebind } from '../../../settings/bindings/bindings.ts';
import { ONE_HAND, TWO_HANDS } from '../../../settings/bindings/controllers.ts';
import { controllerMap, gamepadMap, type Keymap, keyboardMap, namesOf } from '../../../settings/bindings/keymaps.ts';
import { MENU_KEY } from '../../../settings/bindings/keys.ts';
import { mainSideIn, type Settings } from '../../../settings/settings.ts';
import { type BindingItem, type ButtonItem, button, type Screen } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { subScreen } from '../common.ts';
import { resetButtons } from './reset.ts';
import { touchLayoutButton } from './touch-layout.ts';

interface Page {
  readonly title: string;
  readonly prompt: string;
  keymap(settings: Readonly<Settings>): Keymap;
  /** The device to capture input from. VR buttons operate the menu itself, so they are picked from a list. */
  readonly listens?: 'keys' | 'gamepad';
  /** The input that cannot be bound because it is the way out. */
  readonly leaves?: string;
}

const KEYS: Page = {
  title: 'Keys',
  prompt: 'Press a key, or a mouse button anywhere outside the buttons below. Tab moves to them, and Esc cancels.',
  keymap: keyboardMap,
  listens: 'keys',
  leaves: MENU_KEY,
};
const GAMEPAD: Page = {
  title: 'Gamepad',
  prompt: 'Press a button on the gamepad. The one that opens the menu cancels, and the left stick chooses below.',
  keymap: gamepadMap,
  listens: 'gamepad',
  leaves: 'start',
};
const CONTROLLERS: Page = {
  title: 'Buttons',
  prompt: 'Choose a button.',
  keymap: (settings) => controllerMap(settings, mainSideIn(settings), settings.oneHanded),
};

const EMPTY_SLOT = '–';

/** One visit to the bindings of one device. */
class Rebinding {
  private readonly app: App;
  private readonly page: Page;
  /** The result of the last try. */
  private note = '';

  constructor(app: App, page: Page) {
    this.app = app;
    this.page = page;
  }

  private get keymap(): Keymap {
    return this.page.keymap(this.app.profile.settings);
  }

  listScreen(): Screen {
    const { app, keymap } = this;
    const resets = resetButtons(app, keymap.setting, (note) => (this.note = note));
    const items = [...actionsIn(keymap.bindings).map((each) => this.row(each)), ...resets];
    const text = this.note || 'Choose what to change. If another action has your choice, the two swap.';
    return subScreen(app, `bind-${keymap.setting}`, this.page.title, items, text);
  }

  private row(action: Action): BindingItem {
    const { bindings, scheme, labelOf } = this.keymap;
    const labels = inputsOf(bindings, action).map(labelOf);
    return {
      kind: 'binding',
      id: action,
      label: ACTION_LABELS[action],
      slots: Array.from({ length: scheme.slots }, (_, slot) => labels[slot] ?? EMPTY_SLOT),
      press: (slot) => {
        this.note = '';
        this.app.menus.push(() => this.askingScreen(action, slot));
      },
    };
  }

  private askingScreen(action: Action, slot: number): Screen {
    const { app, page, keymap } = this;
    const take = (input: string): void => this.offer(action, slot, input);
    const offered = page.listens ? [] : (app.profile.settings.oneHanded ? ONE_HAND : TWO_HANDS).inputs;
    const back = (): void => {
      this.note = '';
      app.menus.pop();
    };
    return {
      id: 'bind',
      look: 'panel',
      title: ACTION_LABELS[action],
      text: this.note || page.prompt,
      back,
      listener: page.listens && { to: page.listens, take },
      items: [
        button('back', 'Cancel', back),
        ...offered.map((input) => button(input, keymap.labelOf(input), () => take(input))),
        button('clear', 'Unbind', () => this.bind(action, slot, null)),
        ...(page.listens === 'keys' ? [button('tab', 'Bind Tab', () => take('Tab'))] : []),
      ],
    };
  }

  private offer(action: Action, slot: number, input: string): void {
    const refusal = this.keymap.scheme.refusal(input);
    if (refusal === null) {
      this.bind(action, slot, input);
      return;
    }
    this.note = refusal;
    if (input === this.page.leaves) this.app.menus.pop();
    else this.app.menus.refresh();
  }

  private bind(action: Action, slot: number, input: string | null): void {
    this.app.profile.syncFromStorage();
    const { bindings, setting } = this.keymap;
    this.app.changeSetting(setting, rebind(bindings, action, slot, input));
    const isChanged = (each: Action): boolean =>
      `${inputsOf(bindings, each)}` !== `${inputsOf(this.keymap.bindings, each)}`;
    const changed = [action, ...actionsIn(bindings).filter((each) => each !== action && isChanged(each))];
    this.note = changed.map((each) => `${ACTION_LABELS[each]}: ${namesOf(this.keymap, each)}.`).join(' ');
    this.app.menus.pop();
  }
}

const pageButton = (app: App, page: Page): ButtonItem =>
  button(`bind ${page.title}`, page.title, () => {
    const visit = new Rebinding(app, page);
    app.menus.push(() => visit.listScreen());
  });

/** The ways to change the controls of the device in use. */
export function rebindingButtons(app: App): ButtonItem[] {
  const { kind } = app.device;
  if (kind === 'vr') return [pageButton(app, CONTROLLERS)];
  return [kind === 'touch' ? touchLayoutButton(app) : pageButton(app, KEYS), pageButton(app, GAMEPAD)];
}
