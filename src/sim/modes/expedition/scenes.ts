// A scene puts a choice to the party. Some choices take a roll of the die, and what comes of them falls on everyone.
import { emit } from '../../events.ts';
import { nextRandom } from '../../math/random.ts';
import { type Gift, NONE, type Outcome } from '../../specs.ts';
import { playersOf } from '../../state/world.ts';
import { streamFor } from './chart.ts';
import { CONSOLATION, drawGift, give, isThing } from './gifts.ts';
import { layOut, onArc } from './offers.ts';
import { type ExpeditionWorld, islandOf, setStage } from './state.ts';

export const DIE_SIDES = 20;
const APART_DEGREES = 48;

export function openScene(world: ExpeditionWorld): void {
  const { choices } = world.content.scenes[world.modeState.tale.scene];
  const { landing } = islandOf(world);
  setStage(world, 'scene');
  for (const [value, { price }] of choices.entries())
    layOut(
      world,
      { kind: 'choice', value, price },
      onArc(landing, ((choices.length - 1) / 2 - value) * APART_DEGREES),
      landing.yaw,
    );
}

/** How this stop's scene ended, if it has. */
export function outcomeOf({ content, modeState: { tale } }: ExpeditionWorld): Outcome | null {
  const choice = content.scenes[tale.scene]?.choices[tale.choice];
  return choice ? choice[tale.roll === 0 || tale.roll >= choice.needs ? 'success' : 'failure'] : null;
}

/** What this stop's scene gave, with all that was left to chance settled. */
export const giftsOfScene = (world: ExpeditionWorld): Gift[] =>
  (outcomeOf(world)?.gifts ?? []).map((gift, at) => {
    if (!isThing(gift.kind)) return gift;
    const value = world.modeState.tale.things[at];
    return value === NONE ? CONSOLATION : { kind: gift.kind, value };
  });

export function endScene(world: ExpeditionWorld, choice: number): void {
  const { tale, seed, stop } = world.modeState;
  const { needs, price } = world.content.scenes[tale.scene].choices[choice];
  const random = streamFor(seed, 'roll', stop);
  Object.assign(tale, { choice, roll: needs > 1 ? 1 + Math.floor(nextRandom(random) * DIE_SIDES) : 0 });
  for (const fighter of playersOf(world)) give(world, fighter, { kind: 'embers', value: -price });
  for (const [at, gift] of outcomeOf(world)?.gifts.entries() ?? []) {
    const drawn = drawGift(world, random, gift);
    if (isThing(gift.kind)) tale.things[at] = drawn.kind === gift.kind ? drawn.value : NONE;
    for (const fighter of playersOf(world)) give(world, fighter, drawn);
  }
  emit(world, 'tale', NONE, NONE, islandOf(world).landing.position);
}
