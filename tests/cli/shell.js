// Runs the built command line in an empty folder: on its own, or from a shell with pipes, limits and redirections.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, inject } from 'vitest';

const run = (program, args, options) =>
  new Promise((resolve) => {
    execFile(program, args, { timeout: 50_000, ...options }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'clangor-cli-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  clangor: ({ folder }, use) => use((...args) => run(process.execPath, [inject('cli'), ...args], { cwd: folder })),

  /** In the script `clangor` is the command, or `"$NODE" "$CLI"`, and a pipeline fails if any part of it does. */
  shell({ folder }, use) {
    const env = { ...process.env, NODE: process.execPath, CLI: inject('cli') };
    const prelude = 'set -o pipefail; clangor() { timeout -s KILL 40 "$NODE" "$CLI" "$@"; }';
    return use((script) => run('bash', ['-c', `${prelude}\n${script}`], { cwd: folder, env }));
  },
});

/** For what needs bash, /dev/full, signals or a terminal. */
export const testOnLinux = test.skipIf(process.platform !== 'linux');
