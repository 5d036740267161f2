// What a defender is told: who is down, what is on offer, and what they have gathered.

import type { MatchScene } from '../../match/session.ts';
import { distance } from '../../sim/math/vec3.ts';
import { RALLY_TICKS } from '../../sim/modes/coop/fallen.ts';
import { DAMAGE_PER_HONING, MAX_ARMOUR } from '../../sim/modes/coop/gear.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { hasChosen, OFFER_METRES, offersOf } from '../../sim/modes/siege/offers.ts';
import { type Defender, isSiege, type SiegeWorld } from '../../sim/modes/siege/state.ts';
import { assetOf } from '../../sim/objects/kinds.ts';
import { DAMAGE_TYPES } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { GameObject } from '../../sim/state/object.ts';
import type { World } from '../../sim/state/world.ts';
import { type Cue, cue } from '../../ui/hud/hud.ts';
import type { ModeHud } from '../../ui/hud/mode-hud.ts';
import { fighterName, isListed } from '../../ui/text/participants.ts';
import { isolated } from '../../ui/text/wording.ts';

const offerName = ({ content }: World, offer: GameObject): string => assetOf(content, offer).name;

const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

const armourWorth = (absorbs: Defender['armour']): string =>
  `Stops ${DAMAGE_TYPES.map((type) => `${percent(absorbs[type])} of ${type}`).join(', ')}.`;

function offerWorth({ content }: World, { armour }: Defender, { type: kind, spec }: GameObject): string {
  if (kind === 'weapon') return `Your new weapon, and ${percent(DAMAGE_PER_HONING)} more damage.`;
  const gain = { ...content.armours[spec].absorbs };
  for (const type of DAMAGE_TYPES) gain[type] = Math.min(gain[type], MAX_ARMOUR - armour[type]);
  return armourWorth(gain);
}

function kitWorth({ honing, armour }: Defender): string {
  const parts = [
    honing > 0 && `Deals ${percent(honing * DAMAGE_PER_HONING)} more damage.`,
    DAMAGE_TYPES.some((type) => armour[type] > 0) && armourWorth(armour),
  ];
  return parts.filter(Boolean).join(' ');
}

function risingAdvice({ stocks }: Fighter, hasComrade: boolean, hasHelp: boolean): string {
  if (hasHelp) return 'A comrade is getting you up.';
  if (stocks === 0) return 'No stocks left: only a comrade can get you up.';
  return hasComrade ? 'Getting up costs a stock, unless a comrade comes.' : 'Getting up costs a stock.';
}

function fallenCue(scene: MatchScene, world: SiegeWorld, self: Fighter): Cue | null {
  const metresTo = (other: Fighter): number => distance(self.position, other.position);
  const isInReach = (other: Fighter): boolean => metresTo(other) <= COOP.helpingMetres;
  const risen = ({ id }: Fighter): number => world.modeState.defenders[id].rallyTicks / RALLY_TICKS;
  const comrades = world.fighters.filter((other) => other !== self && isListed(world, other));
  if (self.status === 'down') {
    const hasHelp = comrades.some((other) => other.status !== 'down' && isInReach(other));
    return cue('You are down', risingAdvice(self, comrades.length > 0, hasHelp), risen(self), 'bad');
  }
  const [nearest] = comrades.filter(({ status }) => status === 'down').sort((a, b) => metresTo(a) - metresTo(b));
  if (!nearest || self.status === 'ride') return null;
  const title = `${isolated(fighterName(scene, nearest.id))} is down`;
  return isInReach(nearest)
    ? cue(title, 'Stay close until they are up.', risen(nearest), 'good')
    : cue(title, 'Stand beside them to get them up.', risen(nearest), 'bad');
}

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
  return cue(offerName(world, offer), `${offerWorth(world, defender, offer)} Take it: {hand}.`, null, 'good');
}

export const siegeHud: ModeHud = {
  cueFor(scene) {
    const { world, you } = scene;
    if (!isSiege(world)) return null;
    const self = world.fighters[you];
    return fallenCue(scene, world, self) ?? (world.modeState.resting ? restCue(world, self) : null);
  },

  newsOf({ kind, detail }, { world }) {
    const offer = kind === 'reward' && isSiege(world) && offersOf(world)[detail];
    return offer ? `${offerName(world, offer)} taken` : null;
  },
};
