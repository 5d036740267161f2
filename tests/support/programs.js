// Some tests need a program that npm cannot install. They skip loudly without it, but never in CI.
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of `candidates` that can be run. Each is a full path, or a name to look for on the PATH. */
function locate(candidates, env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const placesOf = (name) => (isAbsolute(name) ? [name] : folders.map((folder) => join(folder, name)));
  return candidates.flatMap(placesOf).find(isProgram);
}

/**
 * The path of a program, or undefined after telling the reader what is skipped and `howToGet` it.
 * The environment variable named by `variable` overrides the search.
 */
export function findProgram({ name, variable, candidates, howToGet }, env = process.env) {
  const chosen = env[variable];
  if (chosen) {
    if (isProgram(chosen)) return chosen;
    throw new Error(`${variable} is ${JSON.stringify(chosen)}, which is not a program. Point it at ${name}.`);
  }
  const found = locate(candidates, env);
  if (found) return found;

  return skipWithout(name, `${howToGet}, or set ${variable} to its path.`, env);
}

/** Tells the reader what is skipped, or under CI throws. */
export function skipWithout(name, advice, env = process.env) {
  if (env.CI) throw new Error(`${name} was not found, and CI may not skip the tests that need it. ${advice}`);
  // Written past the test runner, which hides the console of tests that do not run.
  const rule = '!'.repeat(100);
  process.stderr.write(`\n${rule}\nSKIPPING the tests that need ${name}, which was not found.\n${advice}\n${rule}\n\n`);
  return undefined;
}

const WINDOWS_ROOTS = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA];

export const CHROME = {
  name: 'Chrome or Chromium',
  variable: 'CHROME_PATH',
  candidates: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...WINDOWS_ROOTS.filter(Boolean).flatMap((root) => [
      join(root, 'Google/Chrome/Application/chrome.exe'),
      join(root, 'Chromium/Application/chrome.exe'),
    ]),
  ],
  howToGet: 'Install Chrome from https://www.google.com/chrome/ or run `sudo apt install chromium`',
};

/** With no window, tabs or profile to set up, Chrome's headless shell opens a page in a third of the time. */
export const QUICKEST_CHROME = {
  ...CHROME,
  candidates: ['chromium-headless-shell', 'chrome-headless-shell', ...CHROME.candidates],
};

export const JAVASCRIPTCORE = {
  name: "jsc, Safari's JavaScript engine",
  variable: 'JSC_PATH',
  candidates: ['jsc', '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc'],
  howToGet: 'Run `sudo apt install libjavascriptcoregtk-4.0-bin`',
};

export const REDIS = {
  name: 'redis-server',
  variable: 'REDIS_SERVER_PATH',
  candidates: ['redis-server', 'valkey-server'],
  howToGet: 'Run `sudo apt install redis-server` or `brew install redis`',
};

export const FIREFOX = {
  name: 'Firefox',
  variable: 'FIREFOX_PATH',
  candidates: ['firefox-esr', 'firefox'],
  howToGet: 'Run `sudo apt install firefox-esr`',
};

export const WEBKIT_DRIVER = {
  name: "WebKitWebDriver, which drives Safari's engine",
  variable: 'WEBKIT_DRIVER_PATH',
  candidates: ['WebKitWebDriver'],
  howToGet: 'Run `sudo apt install webkit2gtk-driver`',
};

const onLinux = (program, variable, debianPackage, ...elsewhere) => ({
  name: program,
  variable,
  candidates: [program, ...elsewhere],
  howToGet: `On Linux, run \`sudo apt install ${debianPackage}\``,
});

export const XVFB = onLinux('xvfb-run', 'XVFB_RUN_PATH', 'xvfb xauth');
export const UNSHARE = onLinux('unshare', 'UNSHARE_PATH', 'util-linux');
export const IP = onLinux('ip', 'IP_PATH', 'iproute2', '/usr/sbin/ip');
export const NFT = onLinux('nft', 'NFT_PATH', 'nftables', '/usr/sbin/nft');
export const CADDY = onLinux('caddy', 'CADDY_PATH', 'caddy');
