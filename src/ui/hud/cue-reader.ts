// The one thing that the player most needs to do or know just now, if there is any.

import type { Scene } from '../../match/session.ts';
import type { CueKeys } from '../../settings/bindings/controls-help.ts';
import { distance } from '../../sim/math/vec3.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { RALLY_TICKS } from '../../sim/modes/siege/fallen.ts';
import {
  CHOOSING_TICKS,
  DAMAGE_PER_HONING,
  hasChosen,
  MAX_ARMOUR,
  offerAt,
  offersOf,
} from '../../sim/modes/siege/offers.ts';
import { type Defender, isSiege, type SiegeWorld } from '../../sim/modes/siege/state.ts';
import { assetOf } from '../../sim/objects/kinds.ts';
import { parkedVehiclesOf, vehicleOf, vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import { isDoomed, ticksToCrumble, WARNING_TICKS } from '../../sim/rules/crumbling.ts';
import { DAMAGE_TYPES, NONE } from '../../sim/specs.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import type { GameObject } from '../../sim/state/object.ts';
import type { World } from '../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { memoize } from '../text/memoize.ts';
import { fighterName, isListed, isOut } from '../text/participants.ts';
import { isolated } from '../text/wording.ts';
import { type Cue, inHundredths } from './hud.ts';

export const adviceIn = (advice: string, keys: CueKeys): string =>
  advice.replace(/\{(move|jump|fire)\}/g, (_, name: keyof CueKeys) => keys[name]);

const SKIP_ADVICE = 'Watch the rest, or pause and skip to the result.';
const WATCH_ADVICE = 'The others fight on. You are in the next match.';

const BOARDING_METRES = 4;
/** A vehicle's controls are shown for this long, since the cue stands in its line of fire. */
const BRIEFING_TICKS = 7 * TICKS_PER_SECOND;

const offerName = ({ content }: World, offer: GameObject): string => assetOf(content, offer).name;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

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

function say(out: Cue, title: string, advice: string, share: number | null, tone: Cue['tone']): true {
  out.title = title;
  out.advice = advice;
  out.share = share === null ? null : inHundredths(share);
  out.tone = tone;
  return true;
}

export class CueReader {
  private readonly isDown = memoize((name: string) => `${isolated(name)} is down`);
  private readonly isEmpty = memoize((name: string) => `Empty ${name.toLowerCase()}`);
  private readonly offers = memoize((world: SiegeWorld, _wave: number) =>
    offersOf(world)
      .map((offer) => offerName(world, offer))
      .join(' · '),
  );
  private readonly kit = memoize((kit: Defender, _wave: number) => kitWorth(kit));
  private afootTick = 0;

  read(out: Cue, scene: Scene): void {
    const { world, you } = scene;
    say(out, '', '', null, 'plain');
    if (world.phase !== 'fight' || you === NONE) return;
    const self = world.fighters[you];
    // Only a match that runs in the page has its bots there, and only such a one can be skipped.
    if (isOut(scene)) say(out, 'You are out', scene.bots ? SKIP_ADVICE : WATCH_ADVICE, null, 'plain');
    if (isInArena(self) && isDoomed(world, self.position)) {
      const share = ticksToCrumble(world) / WARNING_TICKS;
      say(out, 'The ground is falling', 'Get off whatever shakes, towards the middle.', share, 'bad');
    }
    if (!isSiege(world)) return;
    if (self.status !== 'ride') this.afootTick = world.tick;
    if (this.readFallen(out, scene, world, self) || this.readOffers(out, world, self)) return;
    const kit = world.modeState.resting && this.kit(world.modeState.defenders[self.id], world.modeState.wave);
    if (kit) say(out, 'Your kit', kit, null, 'plain');
    this.readVehicles(out, world, self);
  }

  private readFallen(out: Cue, scene: Scene, world: SiegeWorld, self: Fighter): boolean {
    let nearest: Fighter | null = null;
    let metres = Number.POSITIVE_INFINITY;
    let hasHelp = false;
    let hasComrade = false;
    for (const other of world.fighters) {
      if (other === self || !isListed(world, other)) continue;
      const apart = distance(self.position, other.position);
      hasComrade = true;
      if (other.status !== 'down') hasHelp ||= apart <= COOP.helpingMetres;
      else if (apart < metres) {
        nearest = other;
        metres = apart;
      }
    }
    if (self.status === 'down') {
      return say(
        out,
        'You are down',
        risingAdvice(self, hasComrade, hasHelp),
        world.modeState.defenders[self.id].rallyTicks / RALLY_TICKS,
        'bad',
      );
    }
    if (!nearest || self.status === 'ride') return false;
    const helping = metres <= COOP.helpingMetres;
    const advice = helping ? 'Stay close until they are up.' : 'Stand beside them to get them up.';
    const title = this.isDown(fighterName(scene, nearest.id));
    return say(
      out,
      title,
      advice,
      world.modeState.defenders[nearest.id].rallyTicks / RALLY_TICKS,
      helping ? 'good' : 'bad',
    );
  }

  private readOffers(out: Cue, world: SiegeWorld, self: Fighter): boolean {
    if (!world.modeState.resting || hasChosen(world, self)) return false;
    const all = this.offers(world, world.modeState.wave);
    if (self.status === 'ride') return say(out, all, 'Get out to take one: {jump}.', null, 'good');
    const offer = offerAt(world, self);
    if (!offer) return say(out, all, 'Stand at one, in the middle of the arena, to take it.', null, 'good');
    return say(
      out,
      offerName(world, offer),
      offerWorth(world, world.modeState.defenders[self.id], offer),
      world.modeState.defenders[self.id].choosingTicks / CHOOSING_TICKS,
      'good',
    );
  }

  private readVehicles(out: Cue, world: World, self: Fighter): void {
    const ridden = vehicleOf(world, self);
    if (ridden) {
      if (world.tick - this.afootTick > BRIEFING_TICKS) return;
      say(out, vehicleSpecOf(world, ridden).name, 'Drive: {move}. Fire: {fire}. Leave: {jump}.', null, 'plain');
      return;
    }
    for (const { spec, position, health } of parkedVehiclesOf(world)) {
      if (distance(self.position, position) > BOARDING_METRES) continue;
      const vehicle = world.content.vehicles[spec];
      say(out, this.isEmpty(vehicle.name), 'Jump onto it to board: {jump}.', health / vehicle.health, 'plain');
    }
  }
}

function risingAdvice({ stocks }: Fighter, hasComrade: boolean, hasHelp: boolean): string {
  if (hasHelp) return 'A comrade is getting you up.';
  if (stocks === 0) return 'No stocks left: only a comrade can get you up.';
  return hasComrade ? 'Getting up costs a stock, unless a comrade comes.' : 'Getting up costs a stock.';
}
