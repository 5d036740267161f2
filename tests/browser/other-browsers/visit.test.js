import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, onTestFinished, test } from 'vitest';
import { ROOT } from '../../support/built-game.js';
import { collectFaults } from './page.js';

const { build, wrapper, programs } = inject('otherBrowsers');

/** WebDriver cannot run a script before a page's own, so a copy of the site has it in its page. */
function watchedCopy() {
  const folder = mkdtempSync(join(ROOT, 'out', 'watched-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  cpSync(join(build.site, '..'), folder, { recursive: true });
  const page = join(folder, 'site', 'index.html');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace('<title>', () => `<script>(${collectFaults})()</script><title>`),
  );
  return folder;
}

for (const name of ['Firefox', 'WebKit']) {
  test.skipIf(!programs[name])(`${name} plays the game with no error`, async ({ signal }) => {
    const folder = watchedCopy();
    const run = [process.execPath, join(import.meta.dirname, 'run.js'), name, programs[name]];
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, LANG: 'C.UTF-8' };
    const [program, ...args] = [...wrapper, ...run, join(folder, 'cli', 'clangor.js')];
    const { stdout } = await promisify(execFile)(program, args, { env, signal, killSignal: 'SIGKILL' });
    expect(JSON.parse(stdout.match(/^\{"steps".*/m)[0])).toEqual({
      steps: ['keeps a setting', 'opens a replay', 'starts a fight', 'lands a hit', 'moves', 'joins a room'],
      failure: null,
      faults: null,
    });
  });
}
