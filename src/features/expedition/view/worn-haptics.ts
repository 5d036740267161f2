// What the hands feel of the belt and the amulet, so that both can be used without looking down.

import type { Pattern } from '../../../../xr/vibrator.ts';
import { CONTACT, CUE } from '../../../input/vr/priorities.ts';
import type { MatchScene } from '../../../match/session.ts';
import { SIDES } from '../../../sim/intent.ts';
import { placeAt } from '../../../sim/modes/expedition/belt.ts';
import { couldTakeAmulet } from '../../../sim/modes/expedition/gestures.ts';
import { type ExpeditionWorld, heroOf, isExpedition } from '../../../sim/modes/expedition/state.ts';
import { NONE, type SpellSpec } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { amuletSideOf, gesturedSpellOf } from '../hud/reach.ts';

// biome-ignore format: a pattern reads best on one line.
const FEEL = {
  touched: { priority: CUE, pulses: [[0.3, 14]] },
  waking: { priority: CUE, pulses: [[0.1, 70], [0.2, 70], [0.3, 70]] },
  woken: { priority: CONTACT, pulses: [[0.7, 30], [0, 30], [0.7, 30]] },
  moved: { priority: CONTACT, pulses: [[0.6, 35]] },
} as const satisfies Record<string, Pattern>;

/** By `Side`. */
type Hands = readonly { play(pattern: Pattern): void }[];

export class WornHaptics {
  private readonly hands: Hands;
  /** As on the frame before. */
  private readonly places = [NONE, NONE];
  private wasAtAmulet = false;
  private wasHeld = false;
  private spell: SpellSpec | undefined;

  constructor(hands: Hands) {
    this.hands = hands;
  }

  update({ world, you, events }: MatchScene): void {
    if (!isExpedition(world) || you === NONE) return;
    const self = world.fighters[you];
    for (const { kind, attacker, hand, detail } of events) {
      if (attacker !== you) continue;
      if (kind === 'amulet') this.hands[hand]?.play(FEEL.woken);
      if (kind === 'draw' || kind === 'stow')
        this.hands[SIDES.findIndex((side) => placeAt(self, side) === detail)]?.play(FEEL.moved);
    }
    this.feelBelt(world, self);
    this.feelAmulet(world, self);
  }

  /** Only a place that has something to give, or could take what the hand holds, is felt. */
  private feelBelt(world: ExpeditionWorld, self: Fighter): void {
    for (const side of SIDES) {
      const place = placeAt(self, side);
      const isCarrying = world.objects[self.item]?.hand === side;
      const isOfUse = place !== NONE && (heroOf(world, self).belt[place] === NONE) === isCarrying;
      if (isOfUse && place !== this.places[side]) this.hands[side].play(FEEL.touched);
      this.places[side] = place;
    }
  }

  private feelAmulet(world: ExpeditionWorld, self: Fighter): void {
    const hand = this.hands[amuletSideOf(world, self)];
    const isAt = couldTakeAmulet(world, self);
    const isHeld = heroOf(world, self).amulet.state === 'held';
    const spell = gesturedSpellOf(world, self);
    if (isHeld && !this.wasHeld) hand.play(FEEL.waking);
    else if ((isAt && !this.wasAtAmulet) || (spell && spell !== this.spell)) hand.play(FEEL.touched);
    this.wasAtAmulet = isAt;
    this.wasHeld = isHeld;
    this.spell = spell;
  }
}
