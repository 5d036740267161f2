// What a defender is told: who is down, what is on offer, and what they have gathered.

import { distance } from '../../sim/math/vec3.ts';
import { hasChosen, OFFER_METRES, offersOf } from '../../sim/modes/siege/offers.ts';
import { type Defender, isSiege, type SiegeWorld } from '../../sim/modes/siege/state.ts';
import { assetOf } from '../../sim/objects/kinds.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { GameObject } from '../../sim/state/object.ts';
import type { World } from '../../sim/state/world.ts';
import { armourWorth, fallenCue, gearWorth, honingWorth } from '../../ui/hud/coop-cues.ts';
import { type Cue, cue } from '../../ui/hud/hud.ts';
import type { ModeHud } from '../../ui/hud/mode-hud.ts';

const offerName = ({ content }: World, offer: GameObject): string => assetOf(content, offer).name;

const kitWorth = ({ honing, armour }: Defender): string => `${honingWorth(honing)} ${armourWorth(armour)}`.trim();

function restCue(world: SiegeWorld, self: Fighter): Cue | null {
  const defender = world.modeState.defenders[self.id];
  if (hasChosen(world, self)) {
    const kit = kitWorth(defender);
    return kit ? cue('Your kit', kit, null, 'plain') : null;
  }
  const all = offersOf(world)
    .map((offer) => offerName(world, offer))
    .join(' · ');
  if (self.status === 'ride') return cue(all, 'Get out to take one: {jump}.', null, 'good');
  const offer = offersOf(world).find(({ position }) => distance(self.position, position) <= OFFER_METRES);
  if (!offer) return cue(all, 'Go and take one, in the middle of the arena.', null, 'good');
  return cue(
    offerName(world, offer),
    `${gearWorth(world.content, defender.armour, offer)} Take it: {hand}.`,
    null,
    'good',
  );
}

export const siegeHud: ModeHud = {
  cueFor(scene) {
    const { world, you } = scene;
    if (!isSiege(world)) return null;
    const self = world.fighters[you];
    return fallenCue(scene, world.modeState.defenders) ?? (world.modeState.resting ? restCue(world, self) : null);
  },

  newsOf({ kind, detail }, { world }) {
    const offer = kind === 'reward' && isSiege(world) && offersOf(world)[detail];
    return offer ? { text: `${offerName(world, offer)} taken`, tone: 'good' } : null;
  },
};
