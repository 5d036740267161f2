// How the match stands: its clock or its wave, the teams' totals and a champion's health.

import { TEAM_COUNTS } from '../../match/setup.ts';
import { isChampion } from '../../render/traits.ts';
import type { Waves } from '../../sim/modes/mode.ts';
import { ticksLeftOf } from '../../sim/rules/referee.ts';
import { totalOf } from '../../sim/rules/standings.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import { specOf, type World } from '../../sim/state/world.ts';
import { hasTeams } from '../text/participants.ts';
import { teamInk, teamName } from '../text/team-colour.ts';
import { clockText, secondsIn } from '../text/wording.ts';
import { inHundredths, type Standing } from './hud.ts';

const MAX_TEAMS = Math.max(...TEAM_COUNTS);
const URGENT_SECONDS = 10;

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

function readWaves(out: Standing, world: World, { number, count, name, enemiesLeft, restTicks }: Waves): void {
  out.title = name ? `Wave ${number} of ${count}: ${name}` : world.mode.name;
  if (number === 0) return;
  const left = `${enemiesLeft} ${enemiesLeft === 1 ? 'enemy' : 'enemies'} left`;
  out.detail = restTicks === null ? left : `Beaten. Next wave in ${secondsIn(restTicks)}`;
  for (const fighter of world.fighters) {
    const { enemy, name } = specOf(world, fighter);
    if (!enemy || !isInArena(fighter) || !isChampion(world, fighter)) continue;
    out.champion = name;
    out.championHealth = inHundredths(fighter.health / enemy.health);
  }
}

export function readStanding(out: Standing, world: World): void {
  const seconds = secondsIn(ticksLeftOf(world));
  out.title = world.suddenDeath ? 'Sudden death' : Number.isFinite(seconds) ? clockText(seconds) : '';
  out.urgent = world.suddenDeath || seconds <= URGENT_SECONDS;
  out.detail = '';
  out.champion = '';
  out.championHealth = 0;
  readTeams(out, world);
  const waves = world.mode.wavesOf?.(world);
  if (waves) readWaves(out, world, waves);
}
