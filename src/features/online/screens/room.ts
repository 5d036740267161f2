import { TEAM_COUNTS } from '../../../match/setup.ts';
import type { App } from '../../../shell/app.ts';
import { buttonsIn } from '../../../shell/feature.ts';
import { numbered, submenu, subScreen, vrButtons } from '../../../shell/screens/common.ts';
import { fullScreenButtons } from '../../../shell/screens/full-screen.ts';
import { controlsScreen } from '../../../shell/screens/settings/controls.ts';
import { settingsScreen } from '../../../shell/screens/settings/settings.ts';
import { NONE } from '../../../sim/specs.ts';
import {
  type ButtonItem,
  button,
  type ChoiceItem,
  choice,
  type Screen,
  type TableItem,
} from '../../../ui/menu/menu.ts';
import { teamName } from '../../../ui/text/team-colour.ts';
import { inkOf, roomStatusOf, sideOf, statusOf } from '../room.ts';
import { readyLabel } from '../room-banner.ts';
import type { RoomContext } from './context.ts';
import { personaScreen } from './persona.ts';
import { rulesScreen } from './rules.ts';
import { talkButton } from './talk.ts';

const TEAMS = [...Array(Math.max(...TEAM_COUNTS)).keys()];

function membersTable({ room, stage, scene }: RoomContext): TableItem {
  const rows = room.members.map((member, index) => {
    const marks = [
      index === room.you && 'You',
      member.host && 'Host',
      sideOf(member, stage, scene.world),
      statusOf(member, stage),
    ];
    return {
      cells: [member.name, marks.filter(Boolean).join(' · ')],
      colour: inkOf(member, scene.world),
      own: index === room.you,
    };
  });
  return { kind: 'table', id: 'members', label: 'Members', columns: [], rows, names: true };
}

function teamChoices(context: RoomContext): ChoiceItem[] {
  const { room, scene } = context;
  if (room.members[room.you].team === NONE) return [];
  const teams = [NONE, ...TEAMS.slice(0, room.rules.teams)];
  const options = numbered(teams, (team) => (team === NONE ? 'Any' : teamName(scene.world, team)));
  return [
    choice('team', 'Your team', options, room.members[room.you].pickedTeam, (team) => context.pickTeam(Number(team))),
  ];
}

function hostButtons(context: RoomContext): ButtonItem[] {
  const { room, stage } = context;
  if (!room.members[room.you].host) return [];
  if (stage === 'lobby') return [button('start', 'Start now', () => context.startMatch())];
  return [button('end', 'End match', () => context.returnToLobby())];
}

export function roomScreen(context: RoomContext): Screen {
  const { online, room, stage } = context;
  const { app } = online;
  const { ready, watching, benched } = room.members[room.you];
  const asked = stage === 'lobby' && !watching && !benched;
  return {
    id: 'room',
    look: 'panel',
    compact: true,
    title: `Room ${room.code}${room.locked ? ', locked' : ''}`,
    text: roomStatusOf(room, stage) || 'The match goes on while you are here.',
    back: () => app.activity.resume(),
    items: [
      membersTable(context),
      ...teamChoices(context),
      ...(asked ? [button('ready', readyLabel(ready), () => context.toggleReady(), true)] : []),
      button('resume', 'Resume', () => app.activity.resume(), !asked),
      talkButton(context),
      button('invite', context.canShare ? 'Share link' : 'Copy link', () => context.invite()),
      submenu(app, 'persona', 'Name, fighter', () => personaScreen(context)),
      submenu(app, 'rules', 'Rules', () => rulesScreen(context)),
      button('watch', watching ? 'Play' : 'Watch', () => context.setWatching(!watching)),
      ...hostButtons(context),
      ...(stage === 'lobby' ? [] : buttonsIn(app.features, 'pauseFiles')),
      ...buttonsIn(app.features, 'pauseTools'),
      ...vrButtons(app),
      ...fullScreenButtons(app),
      submenu(app, 'controls', 'Controls', controlsScreen),
      submenu(app, 'settings', 'Settings', settingsScreen),
      button('leave', 'Leave', () => app.showTitle()),
    ],
  };
}

/** For a browser that will neither share nor copy, as none does on a page that came over plain HTTP. */
export const inviteScreen = (app: App, code: string, url: string): Screen =>
  subScreen(app, 'invite', 'Invite', [], `Friends can join with the code ${code}, or open ${url}`);
