// What a seed lays out: the islands that each stop can be, what they promise, and the scenes. None of it is state.
import { nextRandom, type Random, scramble } from '../../math/random.ts';
import { type Content, type Gift, NONE } from '../../specs.ts';
import { STOPS_PER_REGION } from './state.ts';

export const WAYS = 2;
/** Every stop before the lair is a fork, and no island is offered twice. */
export const LEAST_ISLANDS_PER_REGION = WAYS * (STOPS_PER_REGION - 1);

const REWARDS: readonly Gift['kind'][] = ['relic', 'relic', 'spell', 'spell', 'armour', 'weapon'];

export interface Way {
  readonly island: number;
  readonly reward: Gift['kind'];
}

const PURPOSES = ['islands', 'lair', 'rewards', 'scenes', 'gifts', 'roll', 'whim'] as const;

/** Each purpose has a stream of its own at each step, so that what one party does changes nothing that another would meet. */
export const streamFor = (seed: number, purpose: (typeof PURPOSES)[number], step = 0): Random => ({
  seed: scramble(scramble(scramble(seed) + PURPOSES.indexOf(purpose)) + step),
});

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(nextRandom(random) * left.length), 1)[0]);
}

export const regionAt = (stop: number): number => Math.floor(stop / STOPS_PER_REGION);

export const isLair = (stop: number): boolean => stop % STOPS_PER_REGION === STOPS_PER_REGION - 1;

/** A region opens with a camp, and so does its lair. The stops between open with a scene. */
export const hasCamp = (stop: number): boolean => stop % STOPS_PER_REGION === 0 || isLair(stop);

/** The ways that lead to a stop. The first stop and the lairs have only one. */
export function waysTo({ islands }: Content, seed: number, stop: number): Way[] {
  const region = regionAt(stop);
  const lair = isLair(stop);
  const pool = [...islands.keys()].filter(
    (at) => islands[at].region === region && (islands[at].kind === 'lair') === lair,
  );
  const drawn = shuffled(streamFor(seed, lair ? 'lair' : 'islands', region), pool);
  const rewards = shuffled(streamFor(seed, 'rewards', region), REWARDS);
  const first = lair ? 0 : WAYS * (stop % STOPS_PER_REGION);
  return drawn
    .slice(first, first + (lair || stop === 0 ? 1 : WAYS))
    .map((island, way) => ({ island, reward: lair ? 'relic' : rewards[first + way] }));
}

/** An index into `Content.scenes`, or `NONE`. */
export function sceneAt({ scenes }: Content, seed: number, stop: number): number {
  if (hasCamp(stop)) return NONE;
  const told = Array.from({ length: stop }, (_, earlier) => earlier).filter((earlier) => !hasCamp(earlier)).length;
  return shuffled(streamFor(seed, 'scenes'), [...scenes.keys()])[told % scenes.length];
}
