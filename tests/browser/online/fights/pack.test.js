// Follows docs/players/own-fighter.md, with the tests' own rig for the artist's model.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect } from 'vitest';
import { filesOnPage, read, scratchFolder, writeFolder, zipped } from '../../../support/packs.js';
import { buildRig, picture } from '../../../support/rigs.js';
import { served, test } from '../../rig/test.js';
import { attackUntilItHits, click, join, untilFighters, untilPhase } from '../rooms.js';

const PAGE = 'docs/players/own-fighter.md';

test('the manual leads from a rigged model to a fight with a friend who has never seen it', async ({
  open,
  onTestFinished,
}) => {
  const cwd = scratchFolder(onTestFinished);
  const [, modelPath] = read(PAGE).match(/`(\S+\/models\/\S+\.glb)`/);
  const files = { ...filesOnPage(PAGE), [modelPath]: await buildRig({ texture: picture(), turn: [0, 1, 0, 0] }) };
  writeFolder(cwd, files);
  const [, command] = read(PAGE).match(/^npx clangor (check .*)$/m);
  expect(`${execFileSync(process.execPath, [served.cli, ...command.split(' ')], { cwd })}`).toContain(
    'my-pack is sound',
  );
  writeFileSync(joinPath(cwd, 'my-pack.zip'), await zipped(files));

  const host = await open('', { paced: 30 });
  const follow = async (...labels) => {
    for (const label of labels) {
      expect(read(PAGE)).toContain(`**${label}**`);
      await host.page
        .getByRole('button', { name: new RegExp(`^${label}`) })
        .first()
        .click();
    }
  };
  const [chooser] = await Promise.all([host.page.waitForEvent('filechooser'), follow('Packs', 'Add a pack')]);
  await chooser.setFiles(joinPath(cwd, 'my-pack.zip'));
  await follow('Preview');
  for (let screen = 0; screen < 3; screen++) await click(host, 'Back');
  await follow('Online', 'Fighter');
  while (!(await host.page.getByRole('dialog').innerText()).includes('A knight of my own'))
    await click(host, 'Fighter: previous');
  await click(host, 'Back');
  await follow('New room');
  await untilPhase(host, 'lobby');

  const friend = await join(open, new URL(host.page.url()).searchParams.get('room'), { paced: 30 });
  await untilFighters(friend, 2);
  expect((await friend.opponent()).fighter).toBe('paladin');
  const fetched = await friend.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.join()).toMatch(/\/packs\/\w{32}.*importer\.worker/);
  await host.page.mouse.click(400, 300);
  // With lock-on, forward leads to the friend.
  await host.page.keyboard.press('KeyT');
  await host.page.keyboard.down('KeyW');
  await attackUntilItHits(host, () => host.page.mouse.click(400, 300));
});
