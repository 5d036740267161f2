import type { Catalogue } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { type MatchSetup, parseSetup } from '../host/setup.ts';
import { setFrozen } from '../sim/state/world.ts';
import { MenuStack } from '../ui/menu-stack.ts';
import type { MenuContext, VrOffer } from '../ui/screens/context.ts';
import { faultScreen } from '../ui/screens/fault.ts';
import { pauseScreen } from '../ui/screens/pause.ts';
import { resultsScreen } from '../ui/screens/results.ts';
import { titleScreen } from '../ui/screens/title.ts';
import type { SettingName, Settings, SettingValue } from '../ui/settings.ts';
import { Bout, randomSeed } from './bout.ts';
import type { Device } from './device.ts';
import { forgetLink, readLink } from './link.ts';
import type { Phase } from './snapshot.ts';

export interface FlowHost {
  readonly device: Device;
  readonly vr: VrOffer;
  readonly settings: Readonly<Settings>;
  changeSetting(name: SettingName, value: SettingValue): void;
  /** Puts a new match in view. */
  show(bout: Bout): void;
}

/** Where the player is, from the title through a match to its results, and how they get from one to the next. */
export class Flow implements MenuContext {
  readonly content: Catalogue;
  readonly menus = new MenuStack((screen) => this.host.device.showMenu(screen));
  bout!: Bout;
  private place: 'title' | 'playing' | 'paused' | 'results' = 'title';
  private readonly chosen: Record<string, string> = {};
  private readonly host: FlowHost;

  constructor(content: Catalogue, host: FlowHost) {
    this.content = content;
    this.host = host;
  }

  get device(): Device {
    return this.host.device;
  }

  get vr(): VrOffer {
    return this.host.vr;
  }

  get settings(): Readonly<Settings> {
    return this.host.settings;
  }

  get choices(): MatchSetup {
    return parseSetup(this.content, { ...this.chosen, mode: 'stock' });
  }

  get phase(): Phase {
    if (this.place === 'title') return 'menu';
    return this.place === 'paused' ? 'paused' : this.bout.session.world.phase;
  }

  /** Starts what the page's address asks for. */
  follow(search: string): void {
    try {
      const setup = readLink(this.content, search);
      if (setup) this.start(setup);
      else this.showTitle();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.replaceBout(Bout.backdrop(this.content));
      this.menus.open(() => faultScreen('This link is wrong', error.message, 'Title', () => this.showTitle()));
    }
  }

  update(): void {
    if (!this.bout.isFinished) return;
    if (this.place === 'title') this.replaceBout(Bout.backdrop(this.content));
    else if (this.place === 'playing') this.showResults();
  }

  showTitle(): void {
    forgetLink();
    this.place = 'title';
    this.replaceBout(Bout.backdrop(this.content));
    this.menus.open(() => titleScreen(this));
  }

  changeSetting(name: SettingName, value: SettingValue): void {
    this.host.changeSetting(name, value);
    this.menus.refresh();
  }

  choose(name: keyof MatchSetup, value: string): void {
    this.chosen[name] = value;
    this.menus.refresh();
  }

  play(mode: MatchSetup['mode']): void {
    const values = mode === 'training' ? { dummy: this.chosen.dummy } : this.chosen;
    this.start({ ...parseSetup(this.content, { ...values, mode }), seed: randomSeed() });
  }

  rematch(): void {
    this.start({ ...this.bout.setup, seed: this.bout.setup.seed + 1 });
  }

  pause(): void {
    if (this.place !== 'playing') return;
    if (this.phase === 'over') {
      this.showResults();
      return;
    }
    this.place = 'paused';
    setFrozen(this.bout.session.world, true);
    this.menus.open(() => pauseScreen(this));
  }

  resume(): void {
    if (this.place !== 'paused') return;
    this.place = 'playing';
    setFrozen(this.bout.session.world, false);
    this.menus.close();
  }

  private start(setup: MatchSetup): void {
    this.replaceBout(new Bout(this.content, setup));
    this.place = 'playing';
    this.menus.close();
  }

  private showResults(): void {
    this.place = 'results';
    this.menus.open(() => resultsScreen(this, this.bout.session));
  }

  private replaceBout(bout: Bout): void {
    this.bout?.view.dispose();
    this.bout = bout;
    this.host.show(bout);
  }
}
