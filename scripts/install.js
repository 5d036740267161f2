// Installs the packages unless they already match the lock file, so that one npm command is enough on a fresh clone.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(lockFile, 'utf8')).packages ?? {};
  } catch {
    return {};
  }
}

function isInstalled() {
  // npm keeps its own record of what it last put in node_modules.
  const installed = packagesIn('node_modules/.package-lock.json');
  const wanted = Object.entries(packagesIn('package-lock.json')).filter(([path]) => path !== '');
  const isMet = ([path, { version, optional }]) => (installed[path] ? installed[path].version === version : optional);
  return wanted.length > 0 && wanted.every(isMet);
}

if (!isInstalled()) {
  console.log('Installing packages…');
  // Only a shell finds npm on Windows, where it is a batch file.
  const { status } = spawnSync(
    'npm install --include=dev --no-save --ignore-scripts --no-audit --no-fund --loglevel=error',
    {
      shell: true,
      stdio: 'inherit',
    },
  );
  process.exitCode = status ?? 1;
}
