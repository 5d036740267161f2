// Each feat asks for something that is worth learning. Some earn a colour, and a relic may name one as `unlockedBy`.
import type { BladeColour } from '../../content/art.ts';
import type { Profile } from '../../settings/profile/profile.ts';
import type { Deed } from './deeds.ts';
import { deedsIn } from './ledger.ts';

export interface Feat {
  readonly id: string;
  readonly name: string;
  readonly task: string;
  readonly deed: Deed;
  readonly times: number;
  readonly colour?: BladeColour;
}

const feat = (id: string, name: string, deed: Deed, times: number, task: string, colour?: BladeColour): Feat => ({
  id,
  name,
  task,
  deed,
  times,
  colour,
});

export const FEATS: readonly Feat[] = [
  feat(
    'first-blood',
    'First blood',
    'knockout',
    1,
    'Knock someone out. Hits raise percent, and percent sends them farther.',
  ),
  feat('heavy-hand', 'Heavy hand', 'heavy', 25, 'Land 25 heavies. Lights build percent, and heavies cash it in.'),
  feat('wall', 'Wall', 'block', 50, 'Block 50 blows, with steel in their way.'),
  feat('turned-aside', 'Turned aside', 'parry', 1, 'Parry a blow, by meeting it at the last moment.'),
  feat('fencer', 'Fencer', 'parry', 100, 'Parry 100 blows.', 'silver'),
  feat('riposte', 'Riposte', 'riposte', 10, 'Strike within a second of your parry, 10 times.'),
  feat('liar', 'Liar', 'feint', 5, 'Land a blow straight after a feint, 5 times.'),
  feat('ankle-biter', 'Ankle-biter', 'low', 15, 'Land 15 low blows. A standing guard leaves the shins open.'),
  feat('door-opener', 'Door-opener', 'guardBreak', 5, 'Break 5 guards. Chops and bashes tire them most.'),
  feat('ghost', 'Ghost', 'evade', 20, 'Dash or roll through 20 blows.'),
  feat('aerialist', 'Aerialist', 'aerial', 15, 'Land 15 blows from the air.'),
  feat('cat', 'Cat', 'tech', 5, 'Roll out of a launch 5 times, as you land.'),
  feat('wrestler', 'Wrestler', 'hurl', 10, 'Grab and throw 10 opponents. No guard stops a hand.'),
  feat('long-arm', 'Long arm', 'thrownHit', 10, 'Hit 10 times with something that you have thrown.', 'lime'),
  feat('return-to-sender', 'Return to sender', 'deflect', 3, 'Parry 3 things that were thrown or fired at you.'),
  feat('disarming', 'Disarming', 'disarm', 1, 'Parry the heavy of someone who is out of breath.'),
  feat('glutton', 'Glutton', 'eat', 5, 'Eat or drink 5 items.'),
  feat('comrade', 'Comrade', 'revive', 3, 'Help a comrade up 3 times, by standing beside them.'),
  feat('duellist', 'Duellist', 'raceWon', 1, 'Win a race for touches.', 'rose'),
  feat('giant-killer', 'Giant-killer', 'topLevelBeaten', 1, 'Beat level 5 bots.', 'night'),
  feat('held-the-line', 'Held the line', 'wavesHeld', 1, 'Hold out through every wave of a Siege.', 'jade'),
  feat(
    'soft-step',
    'Soft step',
    'sneak',
    5,
    'Strike 5 sentries from behind, before they have seen you. Crouching helps.',
  ),
  feat('mind-the-edge', 'Mind the edge', 'pushedOff', 15, 'Put 15 enemies into the void with health still left.'),
  feat('magpie', 'Magpie', 'secret', 3, 'Find 3 secrets. Look up, and look over the edge.'),
  feat('adept', 'Adept', 'lore', 4, 'Gain 4 levels in magic, by hitting enemies with spells.'),
  feat('pathfinder', 'Pathfinder', 'island', 25, 'Cross to 25 islands.'),
  feat('toller', 'For whom', 'boss1', 1, 'Beat the boss of the first region.'),
  feat('bulwark', 'The way round', 'boss2', 1, 'Beat the boss of the second region.'),
  feat('colossus', 'The harder they fall', 'boss3', 1, 'Beat the boss of the last region.', 'lagoon'),
];

export function featsDoneIn(profile: Pick<Profile, 'records'>): Feat[] {
  const deeds = deedsIn(profile);
  return FEATS.filter(({ deed, times }) => (deeds[deed] ?? 0) >= times);
}
