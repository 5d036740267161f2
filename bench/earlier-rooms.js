import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tests/support/built-game.js';

/** What one of `rooms` full rooms costs on WebSockets, in percent of a core, by an earlier commit's own benchmark. */
export function roomCostAt(commit, rooms) {
  const folder = mkdtempSync(join(ROOT, 'out', 'beside-'));
  try {
    const input = execFileSync('git', ['archive', '--end-of-options', commit], { cwd: ROOT, maxBuffer: 1 << 30 });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder, stdio: 'pipe' });
    const script = join(folder, 'bench', 'rooms.js');
    writeFileSync(script, readFileSync(script, 'utf8').replace(/const ROOMS = \d+/, `const ROOMS = ${rooms}`));
    const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, CLANGOR_BESIDE: '' } };
    const { stdout, stderr } = spawnSync(process.execPath, ['bench/run.js', 'rooms'], options);
    const last = [...stdout.matchAll(/(one room|the server), on all.*: ([\d.]+) %/g)].at(-1);
    if (!last) throw new Error(`${commit} gave no figure: ${stderr}`);
    return last[2] / (last[1] === 'one room' ? 1 : rooms);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
