// A desktop and a phone play the Expedition's first region in one room. The server keeps real time, so it is too long for `npm test`.
import { spawnSync } from 'node:child_process';

const args = ['node_modules/vitest/vitest.mjs', 'run', '--project', 'online', 'fights/expedition'];
const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, CLANGOR_STOPS: '4' } });
process.exitCode = status ?? 1;
