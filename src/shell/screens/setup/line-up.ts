// Who a match's rules put on each side, in words.
import { dealTeams } from '../../../match/rules.ts';
import { NONE } from '../../../sim/specs.ts';
import { counted } from '../../../ui/text/wording.ts';

/** How many fighters each team gets, if it gets any. `picks` has the team that each has asked for, or `NONE`. */
function teamSizes(picks: readonly number[], teams: number): number[] {
  const dealt = dealTeams(picks, teams);
  return [...new Set(dealt)].map((team) => dealt.filter((each) => each === team).length);
}

const shortfall = (filled: number, teams: number): string =>
  filled < teams ? ` Only ${filled} of the ${teams} teams ${filled === 1 ? 'has' : 'have'} a fighter.` : '';

/** Such as "You and 1 ally against 2 opponents." */
export function soloLineUp(bots: number, teams: number): string {
  if (teams === 0) return `You against ${counted(bots, 'opponent')}${bots > 1 ? ', each for themselves' : ''}.`;
  const [own, ...others] = teamSizes(Array(bots + 1).fill(NONE), teams);
  const allies = own === 1 ? '' : ` and ${own - 1} ${own === 2 ? 'ally' : 'allies'}`;
  const split = others.length > 1 ? `, in teams of ${others.slice(0, -1).join(', ')} and ${others.at(-1)}` : '';
  return `You${allies} against ${counted(bots + 1 - own, 'opponent')}${split}.${shortfall(others.length + 1, teams)}`;
}

/** Such as "2 players and 1 bot, 2 against 1." `picks` has an entry for each player. */
export function roomLineUp(picks: readonly number[], fillTo: number, teams: number): string {
  const bots = Math.max(0, fillTo - picks.length);
  const fighters = `${counted(picks.length, 'player')}${bots > 0 ? ` and ${counted(bots, 'bot')}` : ''}`;
  const sizes = teams === 0 ? [] : teamSizes([...picks, ...Array(bots).fill(NONE)], teams);
  return `${fighters}${sizes.length > 1 ? `, ${sizes.join(' against ')}` : ''}.${shortfall(sizes.length, teams)}`;
}
