import { spawnSync } from 'node:child_process';
import { sharedBuild } from '../../support/global-build.js';
import { FIREFOX, findProgram, IP, skipWithout, UNSHARE, WEBKIT_DRIVER, XVFB } from '../../support/programs.js';

/**
 * Browsers call home, so each gets a network with nothing but loopback. Its processes have a namespace of their own too,
 * in which none can outlive the first.
 */
const NAMESPACES = ['--map-root-user', '--net', '--pid', '--mount-proc', '--kill-child'];
/** The display is a socket in that network alone, so it cannot clash with another. */
const DISPLAY = '-screen 0 1024x768x24 -nolock -nolisten unix';

/** What goes before a command to run it so, or undefined where that cannot be done. */
function findWrapper() {
  const xvfb = findProgram(XVFB);
  const unshare = xvfb && findProgram(UNSHARE);
  const ip = unshare && findProgram(IP);
  if (!ip) return undefined;
  const { status, stderr } = spawnSync(unshare, [...NAMESPACES, 'true']);
  if (status !== 0) {
    return skipWithout('a private network for Firefox and WebKit', `Allow user namespaces. ${stderr}`.trim());
  }
  return [unshare, ...NAMESPACES, 'sh', '-c', '"$0" link set lo up && "$@"', ip, xvfb, '--server-args', DISPLAY];
}

/** Finds the browsers, and builds the game if either can be run. */
export default async function setup(project) {
  const wrapper = findWrapper();
  const programs = wrapper ? { Firefox: findProgram(FIREFOX), WebKit: findProgram(WEBKIT_DRIVER) } : {};
  const { remove, ...build } = programs.Firefox || programs.WebKit ? await sharedBuild(project) : {};
  project.provide('otherBrowsers', { build, wrapper, programs });
  return remove;
}
