import type { MatchScene } from '../../match/session.ts';
import { type ByWeapon, levelAfter } from '../../match/skill.ts';
import type { Figure } from '../../render/showcase/exhibition.ts';
import { COOP, type Waves } from '../../sim/modes/mode.ts';
import { weaponsOf } from '../../sim/objects/weapons.ts';
import { isScored, totalOf } from '../../sim/rules/standings.ts';
import { type Content, NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import type { ModeHud } from '../../ui/hud/mode-hud.ts';
import { button, type Row, type Screen, type TableItem } from '../../ui/menu/menu.ts';
import { fighterName, hasTeams, isListed } from '../../ui/text/participants.ts';
import { teamInk, teamName } from '../../ui/text/team-colour.ts';
import { clockText, counted, isolated, secondsIn, signed } from '../../ui/text/wording.ts';
import type { App } from '../app.ts';
import { buttonsIn } from '../feature.ts';

type Verdict = Pick<Screen, 'title' | 'text'>;

interface Column {
  readonly heading: string;
  of(fighter: Fighter): number;
  readonly text?: (value: number) => string;
}

const scored = (heading: string, figure: keyof Fighter['score']): Column => ({
  heading,
  of: ({ score }) => Math.round(score[figure]),
});

const SWORDPLAY = [scored('Hits', 'hits'), scored('Blocks', 'blocks'), scored('Parries', 'parries')];

const FIGURES = [
  scored('KOs', 'knockouts'),
  scored('Falls', 'falls'),
  scored('Dealt', 'damageDealt'),
  scored('Taken', 'damageTaken'),
  ...SWORDPLAY,
];

function columnsOf(world: World): Column[] {
  if (world.mode.category === 'coop') return [...FIGURES, scored('Revives', 'revives')];
  const points: Column = { heading: 'Points', of: (fighter) => world.mode.pointsOf(world, fighter), text: signed };
  if (world.mode.race) return [{ heading: world.mode.race.name, of: points.of }, ...SWORDPLAY];
  return isScored(world) ? [points, ...FIGURES] : FIGURES;
}

function wavesVerdict({ fightTicks, winner }: World, { number, count, name }: Waves): Verdict {
  const time = clockText(secondsIn(fightTicks));
  if (winner === COOP.team) return { title: 'Victory', text: `${counted(count, 'wave')} beaten in ${time}.` };
  return { title: 'Overrun', text: `Reached wave ${number} of ${count}${name ? ` (${name})` : ''} in ${time}.` };
}

export function verdictOf(scene: MatchScene, modeHud?: ModeHud): Verdict {
  const { world, you } = scene;
  if (modeHud?.verdictOf) return modeHud.verdictOf(scene);
  const waves = world.mode.wavesOf?.(world);
  if (waves) return wavesVerdict(world, waves);
  if (world.winner === NONE) {
    return { title: 'Draw', text: isScored(world) ? 'The points are level.' : 'Nobody is left standing.' };
  }
  if (you !== NONE && world.fighters[you].team === world.winner) return { title: 'Victory' };
  const winner = world.fighters.find((fighter) => fighter.team === world.winner && isListed(world, fighter));
  const name = winner && !hasTeams(world) ? isolated(fighterName(scene, winner.id)) : teamName(world, world.winner);
  return { title: you === NONE ? 'Results' : 'Defeat', text: `${name} wins.` };
}

/** The player if they are among the winners, and otherwise whichever of those did most. */
export function winnerFigure({ world, you }: MatchScene): Figure | undefined {
  const winners = world.fighters.filter((fighter) => fighter.team === world.winner && isListed(world, fighter));
  winners.sort((a, b) => b.score.knockouts - a.score.knockouts || b.score.damageDealt - a.score.damageDealt);
  const hero = winners.find(({ id }) => id === you) ?? winners.at(0);
  return (
    hero && {
      team: hero.team,
      spec: hero.spec,
      leadSide: hero.leadSide,
      weapons: weaponsOf(world, hero),
      triumphant: true,
    }
  );
}

/** The winners come first. In a team match each team has a row of its totals over its fighters. */
export function figuresTable(scene: MatchScene): TableItem {
  const { world } = scene;
  const columns = columnsOf(world);
  const won = ({ team }: Fighter): number => Number(team === world.winner);
  const total = ({ team }: Fighter): number => totalOf(world, team) ?? 0;
  const teamed = hasTeams(world);
  const byStanding = (a: Fighter, b: Fighter): number =>
    won(b) - won(a) ||
    total(b) - total(a) ||
    (teamed ? a.team - b.team : 0) ||
    world.mode.pointsOf(world, b) - world.mode.pointsOf(world, a) ||
    b.score.knockouts - a.score.knockouts ||
    b.score.damageDealt - a.score.damageDealt;
  const row = (name: string, fighters: readonly Fighter[]): Row => ({
    colour: teamInk(world, fighters[0].team),
    cells: [name, ...columns.map(({ of, text = String }) => text(fighters.reduce((sum, f) => sum + of(f), 0)))],
  });
  const listed = world.fighters
    .filter((fighter) => isListed(world, fighter) || scene.seats[fighter.id].left)
    .sort(byStanding);
  const rows = listed.flatMap((fighter, rank): Row[] => {
    const own = { ...row(fighterName(scene, fighter.id), [fighter]), own: fighter.id === scene.you };
    if (!teamed || listed[rank - 1]?.team === fighter.team) return [own];
    const mates = listed.filter(({ team }) => team === fighter.team);
    return [{ ...row(teamName(world, fighter.team), mates), heads: true }, own];
  });
  const headings = ['Fighter', ...columns.map(({ heading }) => heading)];
  return { kind: 'table', id: 'figures', label: 'Results', columns: headings, rows };
}

/** A sentence on each weapon that has been practised with, from the hits landed before a match and after it. */
export function skillGained({ weapons }: Content, before: ByWeapon, after: ByWeapon): string[] {
  return weapons.flatMap(({ id, name }) => {
    const [was, is] = [before[id] ?? 0, after[id] ?? 0];
    if (is <= was) return [];
    const level = levelAfter(is) > levelAfter(was) ? `up to ${levelAfter(is)}` : levelAfter(is);
    return [`${name} skill ${level} (+${counted(is - was, 'hit')}).`];
  });
}

export function resultsScreen(app: App, scene: MatchScene, practiceBefore: ByWeapon): Screen {
  const isCoop = scene.world.mode.category === 'coop';
  const { title, text = '' } = verdictOf(scene, app.match.presentation?.hud);
  const skill = isCoop ? skillGained(app.content, practiceBefore, app.profile.practice) : [];
  return {
    id: 'results',
    look: 'outcome',
    figure: winnerFigure(scene),
    title,
    text: [text, ...skill].join(' '),
    items: [
      figuresTable(scene),
      button('title', 'Main menu', () => app.showTitle()),
      ...buttonsIn(app.features, 'results'),
      button('rematch', isCoop ? 'Retry' : 'Rematch', () => app.rematch(), true),
    ],
  };
}
