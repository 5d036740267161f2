import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CORSAIR, heroIn, like, scratchFolder, serveFolder, writeFolder, zipped } from '../support/packs.js';
import { buildRig, picture } from '../support/rigs.js';
import { buttonNamed, click, dialogText, untilText } from './online/rooms.js';
import { eventKinds } from './rig/headset.js';
import { CHOP, holding } from './rig/motion.js';
import { served, test } from './rig/test.js';

const RIG = Buffer.from(await buildRig());

async function pick(game, name, buffer) {
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), click(game, 'Add a pack')]);
  await chooser.setFiles({ name, mimeType: 'application/zip', buffer });
}

/** As from a file manager, which is the only way to drop a folder. */
async function drop({ page }, path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 9, y: 9, data });
}

const fetched = ({ page }, pattern) =>
  page
    .evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    .then((names) => names.some((name) => pattern.test(name)));

test('on a phone a pack is picked, shown as text, kept, played and removed, and one without models fetches no loader', async ({
  open,
}) => {
  const game = await open('', { touch: true });
  const { page } = game;
  await click(game, 'Packs');
  await pick(game, 'bad.zip', await zipped({ 'fighters/warden.json': like('fighters/warden') }));
  await untilText(
    game,
    dialogText,
    /"bad.zip" cannot be added: fighters\/warden.json: the id "warden" is taken by the game itself/,
  );
  await click(game, 'Back');
  const name = '<img src=x onerror=alert(1)>';
  await pick(game, `${name}.zip`, await zipped({ ...CORSAIR, 'fighters/a.json': like('fighters/wisp', { name }) }));
  await click(game, 'Preview');
  expect(await dialogText(game)).toContain(name);
  expect([await page.locator('img[src=x]').count(), await fetched(game, /importer/)]).toEqual([0, false]);

  await page.goto(`${served.url}?mode=stock&fighter=corsair&arena=jetty`);
  await game.reach('countdown');
  expect(await game.me()).toMatchObject({ fighter: 'corsair', weapon: 'sabre' });

  await page.goto(served.url);
  await click(game, 'Packs');
  await page.getByRole('button', { name }).click();
  await click(game, 'Remove');
  await page.waitForFunction(() => !localStorage['clangor.packs'], null, { polling: 20 });
  await page.goto(`${served.url}?fighter=corsair`);
  await untilText(game, dialogText, /fighter cannot be "corsair"/);
});

test('a dropped folder is a pack, a new version of it is asked about, and a dropped model is a fighter', async ({
  open,
  onTestFinished,
}) => {
  const scratch = scratchFolder(onTestFinished);
  const folder = writeFolder(join(scratch, 'pirates'), CORSAIR);
  const game = await open('');
  await drop(game, folder);
  await untilText(game, dialogText, /pirates.*Fighterscorsair/s);
  await drop(game, writeFolder(folder, { 'fighters/mate.json': like('fighters/wisp') }));
  await click(game, 'Replace');
  await untilText(game, dialogText, /corsair, mate/);
  writeFileSync(join(scratch, 'Sir Tubes.glb'), RIG);
  await drop(game, join(scratch, 'Sir Tubes.glb'));
  await untilText(game, dialogText, /Sir Tubes.*sir-tubes/s);
});

test("an edit to a server's pack shows in the open preview, and a link brings that pack to a headset", async ({
  open,
  onTestFinished,
}) => {
  const server = await serveFolder(served.cli, heroIn(RIG), onTestFinished);
  const artist = await open('', { url: server.url });
  await click(artist, 'Packs');
  await artist.page.getByRole('button', { name: 'pirates' }).click();
  await click(artist, 'Preview');
  writeFolder(server.folder, heroIn(RIG, { name: 'Renamed' }));
  await untilText(artist, dialogText, /Renamed/);
  await buttonNamed(artist, 'Move: next').waitFor();

  const { packs } = await (await fetch(`${server.url}packs.json`)).json();
  const query = `pack=${server.url}packs/${packs[0].hash}&mode=training&fighter=hero`;
  const game = await open(query, { vr: true, server: server.url, phase: 'menu' });
  expect(await dialogText(game)).toContain('This link brings a pack from 127.0.0.1');
  await click(game, 'Add');
  await game.reach('fight');
  await game.enterVR();
  await game.perform(holding(0.3));
  await game.perform(CHOP);
  expect([(await game.me()).fighter, await eventKinds(game, ['hit'])]).toEqual(['hero', ['hit']]);
});

test('a textured model is drawn when it comes after another has been', async ({ open }) => {
  const game = await open();
  const textured = Buffer.from(await buildRig({ texture: picture() }));
  await click(game, 'Packs');
  for (const name of ['first.glb', 'second.glb']) {
    await pick(game, name, textured);
    await click(game, 'Preview');
    await game.step(5);
    await game.step(2, { drawLast: true });
    for (let screen = 0; screen < 2; screen++) await click(game, 'Back');
  }
  expect(game.faults).toEqual([]);
});
