// What every co-op mode tells its player: who is down, and what gear is worth.
import type { MatchScene } from '../../match/session.ts';
import { distance } from '../../sim/math/vec3.ts';
import { RALLY_TICKS } from '../../sim/modes/coop/fallen.ts';
import { DAMAGE_PER_HONING, MAX_ARMOUR } from '../../sim/modes/coop/gear.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { type Content, DAMAGE_TYPES, type DamageType } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { fighterName, isListed } from '../text/participants.ts';
import { isolated } from '../text/wording.ts';
import { type Cue, cue } from './hud.ts';

type Absorbs = Readonly<Record<DamageType, number>>;

const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

/** These two are empty for someone who has none. */
export const armourWorth = (absorbs: Absorbs): string =>
  DAMAGE_TYPES.some((type) => absorbs[type] > 0)
    ? `Stops ${DAMAGE_TYPES.map((type) => `${percent(absorbs[type])} of ${type}`).join(', ')}.`
    : '';

export const honingWorth = (honing: number): string =>
  honing > 0 ? `Deals ${percent(honing * DAMAGE_PER_HONING)} more damage.` : '';

/** What a weapon or a piece of armour would add to the armour that is `worn`. */
export function gearWorth({ armours }: Content, worn: Absorbs, { type: kind, spec }: GameObject): string {
  if (kind === 'weapon') return `Your new weapon, and ${percent(DAMAGE_PER_HONING)} more damage.`;
  const gain = { ...armours[spec].absorbs };
  for (const type of DAMAGE_TYPES) gain[type] = Math.min(gain[type], MAX_ARMOUR - worn[type]);
  return armourWorth(gain) || 'Your armour can be no better.';
}

function risingAdvice({ stocks }: Fighter, hasComrade: boolean, hasHelp: boolean): string {
  if (hasHelp) return 'A comrade is getting you up.';
  if (stocks === 0) return 'No stocks left: only a comrade can get you up.';
  return hasComrade ? 'Getting up costs a stock, unless a comrade comes.' : 'Getting up costs a stock.';
}

/** `rallies` are by slot. */
export function fallenCue(scene: MatchScene, rallies: readonly { readonly rallyTicks: number }[]): Cue | null {
  const { world, you } = scene;
  const self = world.fighters[you];
  const metresTo = (other: Fighter): number => distance(self.position, other.position);
  const isInReach = (other: Fighter): boolean => metresTo(other) <= COOP.helpingMetres;
  const risen = ({ id }: Fighter): number => rallies[id].rallyTicks / RALLY_TICKS;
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
