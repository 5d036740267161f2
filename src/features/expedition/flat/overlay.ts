import type { FlatHelp } from '../../../input/flat-help.ts';
import type { MatchScene } from '../../../match/session.ts';
import type { FlatHost, FlatOverlay } from '../../../shell/overlay.ts';
import { offerNear } from '../hud/cues.ts';
import { taleOf } from '../hud/tale.ts';
import { expeditionIn } from '../scene.ts';
import { TaleCard } from './tale-card.ts';
import './expedition.css';

/** The Expedition on a screen: the card that tells its tales. */
export class ExpeditionOverlay implements FlatOverlay {
  private readonly card = new TaleCard();

  constructor({ side }: FlatHost) {
    side.append(this.card.root);
  }

  draw(_help: FlatHelp, scene: MatchScene): void {
    const world = expeditionIn(scene);
    const self = world.fighters[scene.you];
    this.card.draw(taleOf(world));
    this.card.root.classList.toggle('yielding', Boolean(self && offerNear(world, self)));
  }

  remove(): void {
    this.card.root.remove();
  }
}
