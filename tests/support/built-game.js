// Builds the game as `npm run build` does, and runs its command line as a user would.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds into a fresh folder. It lies inside the project, where the command line can find its packages. */
export async function buildGame(variables = {}) {
  await mkdir(join(ROOT, 'out'), { recursive: true });
  const folder = await mkdtemp(join(ROOT, 'out', 'build-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  const env = { ...process.env, ...variables, NODE_ENV: 'production', CLANGOR_OUT_DIR: folder };
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  try {
    await promisify(execFile)(process.execPath, [vite, 'build', '--logLevel', 'warn'], { cwd: ROOT, env });
  } catch (error) {
    await remove();
    throw error;
  }
  return { cli: join(folder, 'cli', 'clangor.js'), site: join(folder, 'site'), remove };
}

/** Runs a command to its end. */
export function runCli(cli, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [cli, ...args], { timeout: 50_000, maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs `clangor serve` on a free port until `stop` is called. Tests crowd the machine, so by default it ignores its load. */
export async function startServer(cli, { args = [], env = {}, ignoresLoad = true } = {}) {
  const flags = ['--port', '0', ...(ignoresLoad ? ['--max-load', '100'] : []), ...args];
  const child = spawn(process.execPath, [cli, 'serve', ...flags], { env: { ...process.env, ...env } });
  const exited = once(child, 'close');
  let output = '';
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  const url = await new Promise((resolve, reject) => {
    const read = (text) => {
      output += text;
      const printed = output.match(/is at (\S+)\n/);
      if (printed) resolve(printed[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`the server stopped: ${output}`)));
  });
  return {
    url,
    /** Every whole line of stderr so far. It throws if one is not JSON. */
    logs: () =>
      stderr
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    signal: (signal) => child.kill(signal),
    /** Resolves to the exit status. */
    async kill(signal) {
      child.kill(signal);
      return (await exited)[0];
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}
