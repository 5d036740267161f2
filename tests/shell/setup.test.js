import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { takeSnapshot } from '../../src/app/snapshot.ts';
import { hitsForLevel, levelAfter } from '../../src/match/skill.ts';
import { VERSUS } from '../../src/settings/profile/choices.ts';
import { PROFILE_KEY } from '../../src/settings/profile/profile.ts';
import { choicesFor } from '../../src/shell/screens/setup/match-setup.ts';
import { eventCodec } from '../../src/sim/events.ts';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { endMatch } from '../../src/sim/rules/phases.ts';
import { MAX_SKILL } from '../../src/sim/state/world.ts';
import { noteOf, nudge } from '../../src/ui/menu/menu.ts';
import { arrive, arriveToTrain, content } from '../support/visitor.js';

beforeEach(() => vi.stubGlobal('location', new URL('http://localhost/')));
afterEach(() => vi.unstubAllGlobals());

const storing = (sections) => ({ [PROFILE_KEY]: JSON.stringify({ version: 1, settings: {}, ...sections }) });
const find = (entries, wanted) => entries.find(({ id }) => id === wanted);

function work(player, ...steps) {
  for (const step of steps) {
    if (typeof step === 'string') player.press(step);
    else for (const [label, value] of Object.entries(step)) player.item(label).set(value);
  }
  return player;
}

function fightersOf({ app }) {
  return takeSnapshot(app).fighters;
}

function land({ app }, ...hits) {
  const hit = { ...eventCodec.create(), kind: 'hit', attacker: 0, target: 1, hand: RIGHT };
  app.match.session.events.push(...hits.map((more) => ({ ...hit, ...more })));
  app.update(0);
  app.match.session.events.length = 0;
}

function finish(player, winner) {
  endMatch(player.app.match.session.world, winner);
  player.app.activity.pause();
}

test('every rule can be chosen from the menus, and is remembered on the next visit', () => {
  const stored = {};
  const rules = { Match: 'timed', Minutes: '5', Sides: '4', 'Sudden death': false, Dash: '24', Style: 'sideways' };
  const foes = { 'Their fighter': 'wisp', 'Their weapon': 'hammer', 'They swing as in VR': true };
  const player = work(arrive('', { stored }), 'Match setup', { Arena: 'pit', Opponents: '15', Level: '4' });
  work(player, 'Rules', rules, 'Back', 'Against', foes, 'Back');
  expect([player.item('Rules').value, player.item('Against').value]).toEqual(['5 min, 4 teams', 'Wisp, War-hammer']);
  expect(noteOf(player.item('Arena'))).toBe(find(content.arenas, 'pit').description);
  expect(work(arrive('', { stored }), 'Fight').app.match.setup).toMatchObject({
    ...{ mode: 'timed', minutes: 5, teams: 4, suddenDeath: false, dashTicks: 24, style: 'sideways' },
    ...{ arena: 'pit', bots: 15, level: 4, foe: 'wisp', rival: 'hammer', vrBots: 16 },
  });
});

test('every option of every rule is one that a match accepts', () => {
  const player = work(arrive(), 'Match setup', 'Rules');
  for (const label of ['Stocks', 'Sides', 'Dash', 'Style', 'Match', 'Minutes']) {
    if (label === 'Minutes') work(player, { Match: 'timed' });
    for (const { value } of player.item(label).options) {
      expect(work(player, { [label]: value }).item(label).value).toBe(value);
    }
  }
});

test('opponents are any fighters with their own weapons, unless told otherwise', () => {
  const player = work(arrive(), 'Match setup', { Opponents: '4' }, 'Against', { 'Their weapon': 'sword' });
  const foes = fightersOf(work(player, { 'Their weapon': '' }, 'Back', 'Fight')).slice(1);
  expect(foes.map(({ fighter, weapon }) => `${fighter} ${weapon}`).sort()).toEqual(
    content.roster.map(({ id, weapon }) => `${id} ${content.weapons[weapon].id}`).sort(),
  );
});

test('picking a fighter shows its abilities and picks its weapon, which can then be changed', () => {
  const wisp = find(content.roster, 'wisp');
  const player = work(arrive(), 'Match setup', 'Fighter', { Fighter: 'wisp' });
  expect(player.item('Weapon').value).toBe(content.weapons[wisp.weapon].id);
  expect(player.item('Abilities').rows.map(({ cells }) => cells[1])).toEqual(
    wisp.abilities.map((at) => content.abilities[at].description),
  );
  work(player, { Weapon: 'hammer' }, 'Back', 'Fight');
  expect(fightersOf(player)[0]).toMatchObject({ fighter: 'wisp', weapon: 'hammer' });
});

test('a Siege has its own arena and its full run of waves, whatever was chosen for a match', () => {
  const player = work(arrive(), 'Match setup', { Arena: 'pit', Opponents: '5' }, 'Back', 'Siege');
  nudge(player.item('Allies'), -1);
  expect(work(player, 'Start').app.match.setup).toMatchObject({ mode: 'siege', arena: 'sanctum', bots: 0, allies: 3 });
});

test('a reset of the dojo leaves everyone the fighter that they were', async () => {
  const player = await arriveToTrain('?mode=training&fighter=fuse&foe=wisp&arena=split');
  const kits = () => fightersOf(player).map(({ fighter, weapon }) => [fighter, weapon]);
  const before = kits();
  player.app.activity.run('reset');
  expect(kits()).toEqual(before);
  expect(before.map(([fighter]) => fighter)).toEqual(['fuse', 'wisp']);
});

test('a stored choice or skill that makes no sense loses nothing else', () => {
  const choices = { fighter: 'wisp', weapon: 7, 'versus.arena': 'moon', 'versus.mode': 'siege', 'versus.bots': '3' };
  const { app } = arrive('', { stored: storing({ choices, practice: { sword: 170, hammer: -4, spear: 'x' } }) });
  expect(choicesFor(app, VERSUS)[0]).toMatchObject({ fighter: 'wisp', arena: 'ring', mode: 'stock', bots: 3 });
  expect(app.profile.skills).toEqual({ sword: 2 });

  const player = arrive('', { stored: storing({ choices: 5, practice: 'much', settings: { volume: 0.3 } }) });
  expect([player.app.profile.settings.volume, player.app.profile.skills, player.notices()]).toEqual([0.3, {}, []]);
});

test("skill grows by the player's own hits with a weapon, but not in training", async () => {
  const stored = {};
  land(await arriveToTrain('?mode=training', { stored }), {});
  land(arrive('?mode=timed', { stored }), {}, {}, { attacker: 1 }, { kind: 'block' }, { detail: 0 }, { hand: LEFT });
  expect(arrive('', { stored }).app.profile.practice).toEqual({ sword: 2 });
});

test('each level takes more hits than the last, up to the highest', () => {
  expect([0, 39, 40, 159, 160, hitsForLevel(MAX_SKILL), 1e9].map(levelAfter)).toEqual([0, 0, 1, 1, 2, 10, 10]);
});

test('a Siege is given the skill that its menu shows, tells what was gained, and retries with it', () => {
  const player = work(arrive('', { stored: storing({ practice: { sword: 159 } }) }), 'Siege');
  const skill = () => player.app.match.session.world.skills[0][content.weapons.findIndex(({ id }) => id === 'sword')];
  expect(noteOf(player.item('Weapon'))).toBe('Skill 1 of 10: +2% damage. Land 1 hit for the next.');
  work(player, 'Start').wait(4);
  expect(skill()).toBe(1);
  expect(fightersOf(player)[1].name).toBe(find(content.fighters, 'levy').name);
  land(player, {}, {});
  finish(player, 1);
  expect(player.screen.text).toBe('Reached wave 1 of 8 (The levy) in 0:01. Sword skill up to 2 (+2 hits).');
  expect([player.item('Results').rows.length, player.item('Results').columns.at(-1)]).toEqual([1, 'Revives']);
  expect(player.item('Retry').primary).toBe(true);
  player.press('Retry');
  expect([player.screen, skill()]).toEqual([null, 2]);
});

test("results are grouped by team under each team's totals, the winners first", () => {
  const player = arrive('?mode=timed&teams=2&bots=3');
  const { world, seats } = player.app.match.session;
  Object.assign(world.fighters[3].score, { knockouts: 3, falls: 1 });
  Object.assign(world.fighters[1].score, { knockouts: 1 });
  Object.assign(world.fighters[0].score, { falls: 4 });
  finish(player, 1);
  expect(player.screen).toMatchObject({ title: 'Defeat', text: 'Azure wins.' });
  expect(player.item('Results').rows.map(({ cells }) => cells.slice(0, 4))).toEqual([
    ['Azure', '+3', '4', '1'],
    [seats[3].name, '+2', '3', '1'],
    [seats[1].name, '+1', '1', '0'],
    ['Crimson', '-4', '0', '4'],
    [seats[2].name, '0', '0', '0'],
    ['You', '-4', '0', '4'],
  ]);
});
