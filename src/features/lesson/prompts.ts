// What each step asks for, in the terms of the device in the player's hands.
import type { StepId } from './steps.ts';

/** Each is an order that can open a sentence, such as "Press Space" or "Tap Jump". */
interface Orders {
  readonly walk: string;
  readonly forward: string;
  readonly jump: string;
  readonly dash: string;
  readonly abilities: string;
  readonly menu: string;
}

export interface FlatTerms extends Orders {
  readonly device: 'desktop' | 'gamepad' | 'touch';
  /** The control that looks round, as a noun. */
  readonly look: string;
  readonly sideways: string;
  readonly back: string;
  readonly holdHeavy: string;
  readonly light: string;
  readonly heavy: string;
  readonly guard: string;
  readonly grab: string;
  readonly holdHand: string;
  readonly lockOn: string;
}

export interface VrTerms extends Orders {
  readonly device: 'vr';
  /** What turns the player, as a noun. */
  readonly turn: string;
  readonly weaponSide: 'left' | 'right';
  readonly oneHanded: boolean;
}

export type Terms = FlatTerms | VrTerms;

/** The move stick, or the label of an on-screen button. */
export type TouchControl = 'Move' | 'Light' | 'Heavy' | 'Guard' | 'Hand' | 'Jump' | 'Dash' | 'Abilities' | 'Lock-on';

interface Prompt {
  readonly title: string;
  readonly icon: string;
  readonly pointsAt: readonly TouchControl[];
  flat(terms: FlatTerms): string;
  vr(terms: VrTerms): string;
  /** What it is good for, said once it has been done. */
  readonly moral: string;
}

export const midSentence = (order: string): string => order[0].toLowerCase() + order.slice(1);

const recovery = ({ forward, jump, dash }: Orders): string =>
  `${forward} and ${midSentence(jump)} to jump back. ${dash} to dash the rest.`;

const casting = ({ abilities }: Orders): string => `${abilities}. Each is an ability.`;

export const PROMPTS: Readonly<Record<StepId, Prompt>> = {
  move: {
    title: 'Move',
    icon: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
    pointsAt: ['Move'],
    flat: ({ walk, look }) => `${walk} to walk up to the dummy. ${look} looks round.`,
    vr: ({ walk, turn }) => `${walk} to walk up to the dummy. ${turn} turns you.`,
    moral: 'Keep running, and you sprint.',
  },
  light: {
    title: 'Light',
    icon: 'M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4',
    pointsAt: ['Light'],
    flat: ({ light }) => `${light} three times for a combo.`,
    vr: ({ weaponSide }) => `Hit the dummy with short, quick cuts. Move your whole ${weaponSide} arm.`,
    moral: 'Every hit raises their percent.',
  },
  chop: {
    title: 'Heavy chop',
    icon: 'M12 3v18M5 14l7 7 7-7',
    pointsAt: ['Heavy'],
    flat: ({ heavy }) => `Stand still and ${midSentence(heavy)}.`,
    vr: () => 'Hold the sword back over your head until it glows. Then chop down.',
    moral: 'Heavies are slow, and throw far.',
  },
  sweep: {
    title: 'Heavy sweep',
    icon: 'M3 12h18M8 7l-5 5 5 5M16 7l5 5-5 5',
    pointsAt: ['Move', 'Heavy'],
    flat: ({ sideways, heavy }) => `${sideways} and ${midSentence(heavy)}.`,
    vr: ({ weaponSide }) => `Hold the sword back to your ${weaponSide} until it glows. Then sweep it across.`,
    moral: 'A sweep is hard to step round.',
  },
  thrust: {
    title: 'Heavy thrust',
    icon: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 10a2 2 0 100 4 2 2 0 000-4z',
    pointsAt: ['Move', 'Heavy'],
    flat: ({ forward, heavy }) => `${forward} and ${midSentence(heavy)}.`,
    vr: () => 'Pull your hand back, point forward, until the sword glows. Then stab.',
    moral: 'A thrust reaches farthest.',
  },
  block: {
    title: 'Block',
    icon: 'M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z',
    pointsAt: ['Guard'],
    flat: ({ guard }) => `Hold ${guard} before the dummy swings, and keep it held.`,
    vr: ({ oneHanded, weaponSide }) =>
      `Blue darts show its cut, from your left. Hold your ${oneHanded || weaponSide === 'left' ? 'sword upright' : 'shield'} there, and keep it still.`,
    moral: 'A block costs stamina.',
  },
  parry: {
    title: 'Parry',
    icon: 'M4 4l16 16M20 4L4 20M3 16l5 5M16 21l5-5',
    pointsAt: ['Guard'],
    flat: ({ guard }) => `Wait, and press ${guard} just before the blade lands.`,
    vr: () => 'Hold your sword upright. As the cut comes, knock it away to your left.',
    moral: 'A parry is free, and staggers them.',
  },
  riposte: {
    title: 'Riposte',
    icon: 'M4 7h11a5 5 0 010 10H5M9 13l-4 4 4 4',
    pointsAt: ['Guard', 'Light'],
    flat: ({ guard, light }) => `Parry with ${guard}. Let go, and ${midSentence(light)} while it staggers.`,
    vr: () => 'Parry again. Then cut straight back at it, while it staggers.',
    moral: 'Nobody who staggers can guard.',
  },
  lowLine: {
    title: 'Low line',
    icon: 'M3 21h18M4 5c0 8 5 11 15 11M15 12l4 4-4 4',
    pointsAt: ['Move', 'Heavy'],
    flat: ({ back, heavy }) => `Its guard ends at the knees. ${back} and ${midSentence(heavy)}.`,
    vr: () => 'Its guard ends at the knees. Bend yours, point the sword down, and cut at its shins.',
    moral: 'A crouched guard covers the shins, and leaves the head open.',
  },
  feint: {
    title: 'Feint',
    icon: 'M5 20L14 5l3 14M13 15l4 4 3-5',
    pointsAt: ['Move', 'Heavy'],
    flat: ({ holdHeavy, back }) => `${holdHeavy} to show a chop. ${back} to turn it low, then let go.`,
    vr: () =>
      'It guards where your sword waits. Point it at its feet until it crouches. Then lift it, and chop at once.',
    moral: 'Any held heavy can turn into another line, or into your guard.',
  },
  grab: {
    title: 'Grab',
    icon: 'M6 12V8a2 2 0 014 0V7a2 2 0 014 0v1a2 2 0 014 0v7c0 4-3 6-6 6s-6-2-6-5zM10 8v4M14 8v4',
    pointsAt: ['Hand', 'Move'],
    flat: ({ grab }) => `No guard stops a hand. ${grab} to seize the dummy, then steer to throw it.`,
    vr: ({ oneHanded }) =>
      `No guard stops a hand. Put your ${oneHanded ? 'hand' : 'shield hand'} to its body and squeeze the grip. Then swing that arm.`,
    moral: 'A grab beats a guard, and loses to a strike.',
  },
  throw: {
    title: 'Throw',
    icon: 'M3 20C5 9 11 5 20 6M16 2l5 4-4 5',
    pointsAt: ['Hand'],
    flat: ({ holdHand, grab }) =>
      `${holdHand} a moment, and let go to throw your sword at it. ${grab} to call the sword back.`,
    vr: () => 'Squeeze the grip, draw back, and let go as you throw at it. Squeeze again to call the sword back.',
    moral: 'Anyone can catch it, or pick it up.',
  },
  ringOut: {
    title: 'Ring-out',
    icon: 'M2 16h9v5M6 11c4-8 11-6 13 6M15 14l4 4 3-5',
    pointsAt: ['Heavy'],
    flat: ({ heavy }) => `A high percent flies far. ${heavy} to knock the dummy off.`,
    vr: () => 'A high percent flies far. Knock the dummy off with a heavy.',
    moral: 'Only the void wins a fight.',
  },
  recover: {
    title: 'Recovery',
    icon: 'M22 14h-9v7M3 20C3 6 11 2 17 9M12 9h5V4',
    pointsAt: ['Move', 'Jump', 'Dash'],
    flat: recovery,
    vr: recovery,
    moral: 'In the air you have a jump and a dash.',
  },
  flick: {
    title: 'Abilities',
    icon: 'M6 9a3 3 0 100 6 3 3 0 000-6zM12 12h10M17 7l5 5-5 5',
    pointsAt: ['Abilities'],
    flat: casting,
    vr: casting,
    moral: 'The top one is your recovery, and the bottom one your ultimate.',
  },
};
