import type { GameEvent } from '../../../sim/events.ts';
import { bossOf, fullHealthOf } from '../../../sim/modes/expedition/boss.ts';
import { isLair, regionAt } from '../../../sim/modes/expedition/chart.ts';
import { SNEAK_FACTOR } from '../../../sim/modes/expedition/damage.ts';
import { loreOf } from '../../../sim/modes/expedition/magic.ts';
import { type ExpeditionWorld, islandOf, regionOf } from '../../../sim/modes/expedition/state.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { specOf } from '../../../sim/state/world.ts';
import { inHundredths, type Standing } from '../../../ui/hud/hud.ts';
import type { ModeHud, News } from '../../../ui/hud/mode-hud.ts';
import { clockText, counted, secondsIn } from '../../../ui/text/wording.ts';
import { expeditionIn } from '../scene.ts';
import { cueFor } from './cues.ts';
import { wordsOf } from './offer-words.ts';
import { bossName, placeName, routeIn, stopName, within } from './places.ts';

const WARDED = { rhythm: 'Warded: parry it', front: 'Warded: go round', bulk: null } as const;

function newsOf(world: ExpeditionWorld, { kind, attacker, detail }: GameEvent): News | null {
  const { content, modeState } = world;
  switch (kind) {
    case 'reward': {
      const offer = modeState.offers[detail];
      return offer.kind === 'none' ? null : { text: wordsOf(world, offer).name, tone: 'good' };
    }
    case 'sneak':
      return { text: `Sneak attack ×${SNEAK_FACTOR}`, tone: 'good' };
    case 'lore':
      return {
        text: `${content.schools[detail].name} level ${loreOf(modeState.heroes[attacker], detail)}`,
        tone: 'good',
      };
    case 'warded': {
      const text = WARDED[regionOf(world).boss.ward.kind];
      return text && { text, tone: 'plain' };
    }
    default:
      return null;
  }
}

function bannerOf(world: ExpeditionWorld, { kind, detail }: GameEvent): News | null {
  const { content, modeState } = world;
  switch (kind) {
    case 'ambush':
      return { text: 'Ambush!', tone: 'bad' };
    case 'phase':
      return { text: detail === 0 ? bossName(content, regionAt(modeState.stop)) : `Phase ${detail + 1}`, tone: 'bad' };
    case 'opened':
      return { text: 'Cracked!', tone: 'good' };
    case 'unsealed':
      return isLair(modeState.stop) ? { text: 'Beaten!', tone: 'good' } : null;
    default:
      return null;
  }
}

function wardState(world: ExpeditionWorld, boss: Fighter): string {
  const { ward, phases } = regionOf(world).boss;
  const { phase, parries, openTick } = world.modeState.boss;
  if (ward.kind === 'bulk') return `Unsteady ${Math.floor(boss.percent)}%`;
  if (ward.kind === 'front') return boss.status === 'stagger' ? 'Open' : 'Front warded';
  return world.tick < openTick ? 'Cracked' : `Parries ${parries}/${phases[phase].parries}`;
}

function readStanding(out: Standing, world: ExpeditionWorld, you: number): void {
  const { stop, heroes, boss: state } = world.modeState;
  const boss = bossOf(world);
  out.title = boss ? `Phase ${state.phase + 1} of ${regionOf(world).boss.phases.length}` : islandOf(world).name;
  out.detail = boss
    ? wardState(world, boss)
    : stopName(stop) + (you in heroes ? ` · ${counted(heroes[you].embers, 'ember')}` : '');
  if (!boss) return;
  out.champion = specOf(world, boss).name;
  out.championHealth = inHundredths(state.health / fullHealthOf(world));
}

function verdictOf(world: ExpeditionWorld): { title: string; text: string } {
  const { content, modeState, fightTicks } = world;
  const { stop, stage } = modeState;
  const region = regionAt(stop);
  const time = clockText(secondsIn(fightTicks));
  const boss = within(bossName(content, region));
  const route = `${routeIn(world, region)}.`;
  if (stage === 'won') return { title: 'Victory', text: `You beat ${boss} in ${time}, by ${route}` };
  const beaten = region > 0 ? `, beyond ${within(bossName(content, region - 1))}` : `, short of ${boss}`;
  const fell = bossOf(world) ? `Fell to ${boss}` : `Fell in ${placeName(content, stop)}${beaten},`;
  return { title: 'Overrun', text: `${fell} after ${time}: ${route}` };
}

export const expeditionHud: ModeHud = {
  cueFor: (scene) => cueFor(scene, expeditionIn(scene)),
  newsOf: (event, scene) => newsOf(expeditionIn(scene), event),
  bannerOf: (event, scene) => bannerOf(expeditionIn(scene), event),
  readStanding: (out, scene) => readStanding(out, expeditionIn(scene), scene.you),
  verdictOf: (scene) => verdictOf(expeditionIn(scene)),
};
