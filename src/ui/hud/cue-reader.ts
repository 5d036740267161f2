// The one thing that the player most needs to do or know just now, if there is any.

import type { MatchScene } from '../../match/session.ts';
import type { CueKeys } from '../../settings/bindings/controls-help.ts';
import { distance } from '../../sim/math/vec3.ts';
import { parkedVehiclesOf, vehicleOf, vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import { isOverCrumbling, ticksToCrumble, WARNING_TICKS } from '../../sim/rules/crumbling.ts';
import { OUTSIDE_TICKS } from '../../sim/rules/safe-area.ts';
import { NONE } from '../../sim/specs.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { isOut } from '../text/participants.ts';
import { clinchCue, holdingsCue } from './hand-cues.ts';
import { type Cue, cue, NO_CUE } from './hud.ts';
import type { ModeHud } from './mode-hud.ts';

export const adviceIn = (advice: string, keys: CueKeys): string =>
  advice.replace(/\{(move|jump|fire|hand|struggle|hurl|toss|eat)\}/g, (_, name: keyof CueKeys) => keys[name]);

const SKIP_ADVICE = 'Watch the rest, or pause and skip to the result.';
const WATCH_ADVICE = 'The others fight on. You are in the next match.';

const BOARDING_METRES = 4;
/** A vehicle's controls are shown for this long, since the cue stands in its line of fire. */
const BRIEFING_TICKS = 7 * TICKS_PER_SECOND;

function dangerCue(scene: MatchScene, self: Fighter): Cue | null {
  const { world, bots } = scene;
  // Only a local match exposes its bots, and only a local match can be skipped.
  if (isOut(scene)) return cue('You are out', bots ? SKIP_ADVICE : WATCH_ADVICE, null, 'plain');
  if (!isInArena(self) || !isOverCrumbling(world, self.position)) return null;
  const timeLeft = ticksToCrumble(world) / WARNING_TICKS;
  return cue('The ground is falling', 'Get off whatever shakes, towards the middle.', timeLeft, 'bad');
}

/** It outranks whatever else there is to do, since it ends in a knockout. */
function closingCue(world: World, self: Fighter): Cue | null {
  if (!world.safeArea.active || !isInArena(self) || self.status === 'down') return null;
  if (self.outsideTicks === 0) return cue('Closing in', 'Land a hit, or stay inside the red ring.', null, 'bad');
  const timeLeft = 1 - self.outsideTicks / OUTSIDE_TICKS;
  return cue('Outside the ring!', 'Get back in, towards the shaft of light.', timeLeft, 'bad');
}

export class CueReader {
  private readonly modeHud?: ModeHud;
  private afootTick = 0;

  constructor(modeHud?: ModeHud) {
    this.modeHud = modeHud;
  }

  read(scene: MatchScene): Cue {
    const { world, you } = scene;
    if (world.phase !== 'fight' || you === NONE) return NO_CUE;
    const self = world.fighters[you];
    if (self.status !== 'ride') this.afootTick = world.tick;
    const urgent = clinchCue(self) ?? closingCue(world, self);
    if (urgent) return urgent;
    const ofMode = this.modeHud?.cueFor(scene);
    // A plain cue only informs, and gives way to a vehicle's controls.
    if (ofMode && ofMode.tone !== 'plain') return ofMode;
    return this.vehicleCue(world, self) ?? ofMode ?? dangerCue(scene, self) ?? holdingsCue(scene, self) ?? NO_CUE;
  }

  private vehicleCue(world: World, self: Fighter): Cue | null {
    const ridden = vehicleOf(world, self);
    if (ridden) {
      if (world.tick - this.afootTick > BRIEFING_TICKS) return null;
      return cue(vehicleSpecOf(world, ridden).name, 'Drive: {move}. Fire: {fire}. Leave: {jump}.', null, 'plain');
    }
    const near = parkedVehiclesOf(world).find(({ position }) => distance(self.position, position) <= BOARDING_METRES);
    if (!near) return null;
    const { name, health } = vehicleSpecOf(world, near);
    return cue(`Empty ${name.toLowerCase()}`, 'Jump onto it to board: {jump}.', near.health / health, 'plain');
  }
}
