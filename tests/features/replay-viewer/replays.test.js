import { PerspectiveCamera } from 'three';
import { expect, test, vi } from 'vitest';
import { ReplayFeature } from '../../../src/features/replay-viewer/feature.ts';
import { killCamOf } from '../../../src/features/replay-viewer/kill-cam.ts';
import { ReplayLibrary } from '../../../src/features/replay-viewer/replay-library.ts';
import { LocalSession } from '../../../src/match/local-session.ts';
import { parseSetup } from '../../../src/match/setup.ts';
import { readReplay, writeReplay } from '../../../src/replay/file.ts';
import { Playback } from '../../../src/replay/playback.ts';
import { Recorder } from '../../../src/replay/recorder.ts';
import { summarise } from '../../../src/replay/summary.ts';
import { distance, levelDistance, yawTowards } from '../../../src/sim/math/vec3.ts';
import { training } from '../../../src/sim/modes/training/training.ts';
import { fixture, rewritten } from '../../replay/recorded.js';
import { arrive, arriveToTrain, content, featureOf } from '../../support/visitor.js';
import { bannerOf, hosting, useStubbedPage } from '../online/hosting.js';

useStubbedPage();

const DUEL = fixture('duel-1.clangor');

async function watching(bytes = DUEL) {
  const player = arrive();
  await player.app.onFileDropped(new File([bytes], 'duel.clangor'));
  const { session, playback } = player.app.match;
  const run = (...commands) => {
    for (const command of commands) playback.controls.run(command);
    player.frame(0.1);
    return session.tick;
  };
  return { player, run, controls: playback?.controls };
}

test('the viewer plays, pauses, steps, changes speed, scrubs and finds the knockout', async () => {
  const { player, run, controls } = await watching();
  expect([player.screen, run(), run('slower', 'slower'), run('play')]).toEqual([null, 7, 8.5, 8.5]);
  expect([run('stepOn'), run('stepOn'), run('stepBack'), run('skipOn'), run('skipBack', 'skipBack')]).toEqual([
    9, 10, 9, 309, 1,
  ]);
  controls.scrubTo(1);
  expect([run('faster', 'faster'), player.app.activity.phase]).toEqual([player.app.match.session.lastTick, 'over']);
  controls.endScrub();
  expect(run('play')).toBe(7);
  run('nextKnockout');
  const kinds = [];
  for (let frame = 0; frame < 35; frame++) {
    kinds.push(...player.app.match.session.events.map(({ kind }) => kind));
    run();
  }
  expect([kinds.filter((kind) => kind === 'ko'), controls.marks.length]).toEqual([['ko'], 1]);
  const cameras = Array.from({ length: 4 }, () => run('nextCamera') && controls.camera);
  expect(cameras).toEqual(['Captain 1', 'Captain 2', 'Free camera', 'Everyone']);
  run('menu');
  player.press('Leave');
  expect([player.screen.title, player.labels()]).toEqual(['Replays', ['duel.clangor', 'Back', 'Open a file']]);
});

test('a file that cannot be played says why, at once or where the damage lies', async () => {
  const cut = await watching(DUEL.slice(0, 999));
  expect(cut.player.screen.text).toMatch(/^"duel.clangor" cannot be played: it is cut short/);
  await cut.player.app.onFileDropped(new File([], 'empty.clangor'));
  expect(cut.player.screen.text).toMatch(/it is empty/);
  cut.player.press('Back');
  expect(cut.player.app.isAtTitle).toBe(true);
  const { player } = await watching(
    await rewritten(DUEL, ({ reels }, stream) => stream.fill(0, reels[0].length, reels[0].length + 50)),
  );
  player.wait(3);
  expect([player.app.activity.phase, player.screen.text]).toEqual([
    'menu',
    expect.stringMatching(/damaged near tick 119/),
  ]);
});

test('a profile that is taken for a replay is told where it belongs', async () => {
  const { player } = await watching(fixture('profile-1.json'));
  expect(player.screen.text).toMatch(/it is a profile, which is imported under Settings/);
});

test('the countdown does not outlive a scrub into the fight', async () => {
  const { player, run, controls } = await watching();
  const { hud } = player.app.match.reader;
  player.wait(1.2);
  expect(hud.banner?.text).toBe('2');
  controls.scrubTo(0.5);
  run();
  expect(hud.banner).toBeNull();
});

test('opened files and sparring make way before matches, which may be saved nowhere', async () => {
  const replay = await readReplay(DUEL, content);
  const shelf = new ReplayLibrary();
  const add = (...files) => {
    for (const file of files) shelf.add({ replay, date: new Date(), file });
    return shelf.entries.map(({ file }) => file ?? '*').join('');
  };
  expect(add(null, ...'abcdefg')).toBe('gfedc*');
  expect(add(...Array(7).fill(null))).toBe('******');
  expect(add(...'hi')).toBe('i*****');
  const sparring = { ...replay, source: 'online', mode: training };
  for (let round = 0; round < 6; round++) shelf.add({ replay: sparring, date: new Date(), file: null });
  expect(shelf.entries.filter((entry) => entry.replay === replay)).toHaveLength(5);
});

test('a file that is dropped in mid-match waits, and the match goes on', async () => {
  const player = await arriveToTrain();
  const { match } = player.app;
  await player.app.onFileDropped(new File([DUEL], 'duel.clangor'));
  expect([player.app.match === match, player.notices()]).toEqual([
    true,
    [expect.stringMatching(/is waiting under Replays/)],
  ]);
});

test('the results loop the final knockout in slow motion, and the match is then listed, in VR too', async () => {
  const player = arrive('?mode=stock&stocks=1&level=1', { kind: 'vr' });
  Object.assign(player.app.profile.settings, { welcomed: true, taughtVr: true });
  while (player.screen?.id !== 'results') player.frame(0.1);
  const { match } = player.app;
  await vi.waitUntil(() => match.playback);
  let knockouts = 0;
  for (let frame = 0; frame < 130; frame++) {
    player.frame(0.1);
    knockouts += match.playback.scene.events.filter(({ kind }) => kind === 'ko').length;
  }
  expect([knockouts, player.app.activity.phase, player.labels()]).toEqual([
    2,
    'over',
    expect.arrayContaining(['Save replay']),
  ]);
  expect(summarise(match.replayRecorder.take())).toMatchObject({
    ticks: match.session.world.phaseTick + 180,
    hash: expect.any(String),
    verified: true,
  });
  player.press('Main menu');
  await player.press('Replays');
  expect(player.screen.items.map(({ value, label }) => value ?? label)).toEqual([
    expect.stringMatching(/^Stock, .*, 0:\d\d$/),
    'Back',
  ]);
});

test.each([1, 2, 3])(
  'the blow that ends a Siege is first shown from the side, and where it lands (seed %i)',
  (seed) => {
    const setup = { ...parseSetup(content, { mode: 'siege', bots: '1', seed: `${seed}` }), spectate: true };
    const session = new LocalSession(content, setup);
    session.observer = new Recorder(session, 'local', setup);
    while (session.world.phase !== 'over') session.advance(0.1, () => {});
    const replay = session.observer.take();
    const finale = killCamOf(replay);
    const camera = new PerspectiveCamera();
    finale.presentFlat(camera, null, 0);
    const { target, blowTick } = replay.marks.at(-1);
    finale.scene.seek(blowTick - 1);
    const { poses } = finale.scene;
    expect(Math.abs(Math.cos(camera.rotation.y - yawTowards(poses[0].feet, poses[target].feet)))).toBeLessThan(0.2);
    expect(levelDistance(finale.shot.focus, poses[target].feet)).toBeLessThan(0.01);
  },
);

test('a match that is watched from its results can be played again from the viewer', async () => {
  const player = arrive('?mode=stock&stocks=1&level=1&seed=4');
  const { setup } = player.app.match;
  while (player.screen?.id !== 'results') player.frame(0.1);
  await player.press('Watch');
  player.app.activity.pause();
  player.press('Play again');
  expect([player.app.activity.phase, player.screen, player.app.match.setup]).toEqual([
    'countdown',
    null,
    { ...setup, seed: 5 },
  ]);
});

async function watchingOnline() {
  const room = hosting();
  const [host, guest] = [await room.visit(), await room.visit()];
  host.app.activity.changeRules({ stocks: 1 });
  room.run(0.3);
  for (const { app } of [host, guest]) app.activity.toggleReady();
  guest.controls = { moveForward: 1 };
  while (!host.screen || !guest.screen) room.run(0.5);
  guest.controls = { moveForward: 0 };
  const watch = async () => {
    guest.press('Watch replay');
    await vi.waitUntil(() => guest.app.match.playback?.controls);
  };
  await watch();
  return { ...room, host, guest, watch };
}

test('an online match is watched without leaving the room, and a rematch that was agreed to ends the watching', async () => {
  const { host, guest, run, lobby, watch } = await watchingOnline();
  const { tick } = guest.app.match.session;
  run(1);
  expect([guest.screen, Math.round(guest.app.match.session.tick - tick)]).toEqual([null, 60]);
  guest.app.activity.pause();
  guest.press('Back to room');
  expect([guest.screen.title, guest.labels()]).toEqual(['Defeat', expect.arrayContaining(['Save replay'])]);
  guest.press('Rematch');
  await watch();
  run(3);
  guest.app.activity.pause();
  host.press('Rematch');
  run(0.5);
  expect([guest.screen, guest.app.match.playback, guest.app.activity.phase]).toEqual([null, null, 'countdown']);
  expect(Math.abs(guest.app.match.session.world.tick - lobby.round.match.world.tick)).toBeLessThan(15);
  guest.app.showTitle();
  await featureOf(guest.app, ReplayFeature).showReplays();
  expect(guest.screen.items.filter(({ value }) => value?.startsWith('Stock'))).toHaveLength(1);
});

test('the watching goes on when the room returns to its lobby, and leads back there', async () => {
  const { host, guest, run } = await watchingOnline();
  const { match } = guest.app;
  host.press('Back to lobby');
  run(1);
  expect(guest.app.match).toBe(match);
  guest.app.activity.pause();
  guest.press('Back to room');
  run(0.3);
  expect([guest.screen, guest.app.activity.phase, guest.app.match.session.you]).toEqual([null, 'lobby', 1]);
  expect(bannerOf(guest).ready).toBe(false);
});

test('the dojo is recorded through a freeze and a reset, and is not verified', async () => {
  const player = await arriveToTrain();
  player.wait(0.5);
  for (const command of ['freeze', 'step', 'reset', 'freeze']) {
    player.app.activity.run(command);
    player.frame(0.1);
  }
  const { replayRecorder, session } = player.app.match;
  expect(summarise(replayRecorder.take())).toMatchObject({ source: 'dojo', ticks: session.world.tick, verified: null });
});

test("an online round is recorded from its snapshots, and shows what the server's world did", async () => {
  const { visit, run } = hosting();
  const player = await visit();
  player.controls = { moveRight: 1 };
  run(0.4);
  player.controls = { moveRight: 0 };
  run(1);
  const replay = await readReplay(await writeReplay(player.app.match.replayRecorder.take()), content);
  const playback = new Playback(replay);
  const { poses, you } = player.app.match.session;
  expect(distance(playback.poses[you].feet, poses[you].feet)).toBeGreaterThan(0.5);
  playback.seek(replay.lastTick - 1);
  expect(distance(playback.poses[you].feet, poses[you].feet)).toBeLessThan(0.01);
  expect(summarise(replay)).toMatchObject({ source: 'online', verified: null });
});
