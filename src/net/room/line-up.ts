// Who would fight in a match that began now, and on which side.

import { dealTeams } from '../../match/rules.ts';
import type { ModeTraits } from '../../sim/modes/mode.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { NONE } from '../../sim/specs.ts';
import type { HouseRules } from '../wire/protocol.ts';
import type { Member } from './member.ts';

/** By slot. A bot's has no member. */
export type LineUp = readonly { readonly member: Member | null; readonly team: number }[];

const withBots = (players: readonly Member[], slots: number): (Member | null)[] =>
  Array.from({ length: slots }, (_, slot) => players[slot] ?? null);

/** Defenders are taken in order of joining, with connected members before disconnected ones. */
function defenders(players: readonly Member[], allies: number): LineUp {
  const chosen = [...players].sort((a, b) => Number(!a.peer) - Number(!b.peer)).slice(0, COOP.maxPlayers);
  const slots = Math.min(COOP.maxPlayers, chosen.length + allies);
  const inOrder = players.filter((player) => chosen.includes(player));
  return withBots(inOrder, slots).map((member) => ({ member, team: COOP.team }));
}

/** Whoever has picked no team joins the smallest, and the bots do so after them. */
function dealt(fighters: readonly (Member | null)[], teams: number): LineUp {
  const picks = fighters.map((member) => member?.pickedTeam ?? NONE);
  return dealTeams(picks, teams).map((team, slot) => ({ member: fighters[slot], team }));
}

export function lineUpOf(players: readonly Member[], mode: ModeTraits, { teams, fillTo, allies }: HouseRules): LineUp {
  if (mode.category === 'coop') return defenders(players, allies);
  const fighters = withBots(players, Math.max(players.length, fillTo));
  return teams > 0 ? dealt(fighters, teams) : fighters.map((member, team) => ({ member, team }));
}

/** Why there can be no match, or null if there can. */
export function startBlockerOf(lineUp: LineUp, mode: ModeTraits): string | null {
  if (mode.category === 'coop') return lineUp.length > 0 ? null : `A ${mode.name} needs a defender.`;
  if (lineUp.length < 2) return 'A match needs two fighters. Wait for a friend, or add a bot.';
  const opposed = lineUp.some(({ team }) => team !== lineUp[0].team);
  return opposed ? null : 'A match needs two teams. Change sides, or add a bot.';
}
