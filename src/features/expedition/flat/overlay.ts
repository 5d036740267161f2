import type { FlatHelp } from '../../../input/flat-help.ts';
import type { MatchScene } from '../../../match/session.ts';
import type { FlatHost, FlatOverlay } from '../../../shell/overlay.ts';
import { NONE } from '../../../sim/specs.ts';
import { element, whenChanged } from '../../../ui/dom/element.ts';
import { offerNear } from '../hud/cues.ts';
import { taleOf } from '../hud/tale.ts';
import { expeditionIn } from '../scene.ts';
import { BeltBar } from './belt-bar.ts';
import { TaleCard } from './tale-card.ts';
import './expedition.css';

/** The Expedition on a screen: the card that tells its tales, and the belt. */
export class ExpeditionOverlay implements FlatOverlay {
  private readonly card = new TaleCard();
  private readonly belt: BeltBar;
  private readonly root: HTMLElement;
  private readonly setYielding = whenChanged((yields: boolean) => this.card.root.classList.toggle('yielding', yields));

  constructor({ hud, pad }: FlatHost) {
    this.belt = new BeltBar(pad);
    this.root = element('div', 'expedition', this.card.root, this.belt.root);
    hud.append(this.root);
  }

  draw(help: FlatHelp, scene: MatchScene): void {
    const world = expeditionIn(scene);
    const self = scene.you === NONE ? null : world.fighters[scene.you];
    const items = self ? world.modeState.heroes[self.id].belt.map((item) => world.content.items[item]) : [];
    this.card.draw(taleOf(world, scene.you));
    this.setYielding(self !== null && offerNear(world, self) !== undefined);
    this.belt.draw(items, self !== null && self.item !== NONE, help);
  }

  remove(): void {
    this.root.remove();
  }
}
