// How the match stands: its clock or its wave, the teams' totals and a champion's health.

import { isChampion } from '../../match/descriptions.ts';
import { TEAM_COUNTS } from '../../match/setup.ts';
import { isSiege, type SiegeWorld } from '../../sim/modes/siege/state.ts';
import { enemiesLeftOf, waveCountOf, waveOf } from '../../sim/modes/siege/waves.ts';
import { ticksLeftOf } from '../../sim/rules/referee.ts';
import { totalOf } from '../../sim/rules/standings.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import { specOf, type World } from '../../sim/state/world.ts';
import { memoize } from '../text/memoize.ts';
import { hasTeams } from '../text/participants.ts';
import { teamInk, teamName } from '../text/team-colour.ts';
import { clockText, secondsIn } from '../text/wording.ts';
import { inHundredths, type Standing } from './hud.ts';

const MAX_TEAMS = Math.max(...TEAM_COUNTS);
const URGENT_SECONDS = 10;

const clock = memoize(clockText);

const waveTitle = memoize((world: SiegeWorld, wave: number) => {
  const name = waveOf(world)?.name;
  return name ? `Wave ${wave} of ${waveCountOf(world)}: ${name}` : 'Siege';
});

const waveDetail = memoize((resting: boolean, count: number) =>
  resting ? `Beaten. Next wave in ${count}` : `${count} ${count === 1 ? 'enemy' : 'enemies'} left`,
);

function readTeams(out: Standing, world: World): void {
  const { teams } = out;
  const counted = hasTeams(world) && world.mode.category === 'versus';
  let count = 0;
  for (let team = 0; counted && team < MAX_TEAMS; team++) {
    const total = totalOf(world, team);
    if (total === null) continue;
    teams[count] ??= { name: '', colour: '', total: 0 };
    teams[count].name = teamName(world, team);
    teams[count].colour = teamInk(world, team);
    teams[count++].total = total;
  }
  teams.length = count;
}

function readSiege(out: Standing, world: SiegeWorld): void {
  const { resting, wave, nextTicks } = world.modeState;
  out.title = waveTitle(world, wave);
  if (wave === 0) return;
  out.detail = waveDetail(resting, resting ? secondsIn(nextTicks - world.fightTicks) : enemiesLeftOf(world));
  for (const fighter of world.fighters) {
    const { enemy, name } = specOf(world, fighter);
    if (!enemy || !isInArena(fighter) || !isChampion(world, fighter)) continue;
    out.champion = name;
    out.championHealth = inHundredths(fighter.health / enemy.health);
  }
}

export function readStanding(out: Standing, world: World): void {
  const seconds = secondsIn(ticksLeftOf(world));
  out.title = world.suddenDeath ? 'Sudden death' : Number.isFinite(seconds) ? clock(seconds) : '';
  out.urgent = world.suddenDeath || seconds <= URGENT_SECONDS;
  out.detail = '';
  out.champion = '';
  out.championHealth = 0;
  readTeams(out, world);
  if (isSiege(world)) readSiege(out, world);
}
