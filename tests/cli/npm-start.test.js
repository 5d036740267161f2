// PowerShell drops the `--` of `npm start -- --lan`, so npm is run here as PowerShell would run it.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { testOnLinux } from './shell.js';

/** Resolves to the first line that the program, and not npm, prints. */
function npmStart(folder, flags) {
  const start = `"${process.execPath}" "${inject('cli')}" serve`;
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts: { start } }));
  const env = { PATH: process.env.PATH, HOME: folder, XDG_CONFIG_HOME: folder, npm_config_update_notifier: 'false' };
  const child = spawn('npm', ['start', '--silent', ...flags.split(' ')], { cwd: folder, env, detached: true });
  let isRunning = true;
  onTestFinished(() => isRunning && process.kill(-child.pid));
  return new Promise((resolve) => {
    let errors = '';
    child.stdout.once('data', (data) => resolve(`${data}`));
    child.stderr.on('data', (data) => (errors += data));
    child.on('close', () => {
      isRunning = false;
      resolve(errors);
    });
  });
}

testOnLinux.for([
  ['--lan --host=127.0.0.1 --port=0', /https:\/\/127\.0\.0\.1:\d{5}/],
  ['--port 0', /is at http:\/\/[^:]+:\d{5}/],
  ['--port=0 --max-rooms none', /^clangor: --max-rooms cannot be "none"/],
  ['--port 0 --max-rooms 2', /^clangor: npm took --port, --max-rooms .* as in --port=N/],
  ['--port=1 -- --port 0', /is at http:\/\/[^:]+:\d{5}/],
])('npm start %s reaches the server', async ([flags, expected], { folder }) => {
  expect(await npmStart(folder, flags)).toMatch(expected);
});
