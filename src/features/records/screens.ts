import { withExpedition } from '../../content/expedition/index.ts';
import type { App } from '../../shell/app.ts';
import { submenu, subScreen } from '../../shell/screens/common.ts';
import { offeredModesOf } from '../../sim/modes/index.ts';
import type { ModeTraits } from '../../sim/modes/mode.ts';
import { choice, type Row, type Screen } from '../../ui/menu/menu.ts';
import { clockText, secondsIn } from '../../ui/text/wording.ts';
import { FEATS, type Feat, featsDoneIn } from './feats.ts';
import { deedsIn, type MatchFigures, recordOf } from './ledger.ts';

const NO_COLOUR = 'plain';

const titled = (word: string): string => word[0].toUpperCase() + word.slice(1);

function rewardsOf({ content }: App, { id, colour }: Feat): string {
  const relics = withExpedition(content).relics.filter(({ unlockedBy }) => unlockedBy === id);
  const rewards = [
    ...relics.map(({ name }) => `the relic ${name}`),
    ...(colour ? [`the colour ${titled(colour)}`] : []),
  ];
  return rewards.length > 0 ? ` Unlocks ${rewards.join(' and ')}.` : '';
}

function featRowsOf(app: App): Row[] {
  const deeds = deedsIn(app.profile);
  const done = featsDoneIn(app.profile);
  return [...FEATS.filter((feat) => !done.includes(feat)), ...done].map((feat) => {
    const progress = done.includes(feat) ? 'done' : `${deeds[feat.deed] ?? 0}/${feat.times}`;
    return { cells: [`${feat.name}, ${progress}`, feat.task + rewardsOf(app, feat)] };
  });
}

function recordRowsOf(app: App, mode: ModeTraits, record: MatchFigures): Row[] {
  const {
    played = 0,
    won = 0,
    quickestTicks,
    level,
    difficulty,
    knockouts,
    parries,
    points,
    reached,
    hardestHit,
  } = record;
  const lines = {
    'Quickest win': quickestTicks && clockText(secondsIn(quickestTicks)),
    'Best bots beaten': level && `Level ${level}`,
    'Hardest run won': difficulty && withExpedition(app.content).difficulties[difficulty - 1]?.name,
    [mode.roams ? 'Most islands' : 'Farthest wave']: reached,
    'Most points': points,
    'Most knockouts': knockouts,
    'Most parries': parries,
    'Hardest hit': hardestHit && `${Math.round(hardestHit)}%`,
  };
  const rows = Object.entries(lines).flatMap(([label, value]) => (value ? [{ cells: [label, `${value}`] }] : []));
  const tally = played > 0 ? `Won ${won} of ${played}` : rows.length > 0 ? '' : 'Not played yet';
  return [{ cells: [mode.name, tally], heads: true }, ...rows];
}

function bestsScreen(app: App): Screen {
  const rows = offeredModesOf(app.content).flatMap((mode) => recordRowsOf(app, mode, recordOf(app.profile, mode.id)));
  return subScreen(app, 'bests', 'Records', [{ kind: 'table', id: 'bests', label: 'Records', columns: [], rows }]);
}

export function recordsScreen(app: App): Screen {
  const { profile, menus } = app;
  const done = featsDoneIn(profile);
  const colours = [NO_COLOUR, ...done.flatMap(({ colour }) => colour ?? [])].map((value) => ({
    value,
    label: titled(value),
  }));
  const wear = (colour: string): void => {
    profile.changeRecords(() => ({ colour }));
    menus.refresh();
  };
  return subScreen(app, 'records', `Feats: ${done.length} of ${FEATS.length}`, [
    ...(colours.length > 1 ? [choice('colour', 'Blade trail', colours, profile.colour ?? NO_COLOUR, wear)] : []),
    { kind: 'table', id: 'feats', label: 'Feats', columns: [], sentences: true, rows: featRowsOf(app) },
    submenu(app, 'bests', 'Records', bestsScreen),
  ]);
}
