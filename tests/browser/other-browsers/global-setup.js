import { sharedBuild } from '../../support/global-build.js';
import { findPrivateNetwork } from '../../support/private-network.js';
import { FIREFOX, findProgram, WEBKIT_DRIVER, XVFB } from '../../support/programs.js';

/** The display is a socket in that network alone, so it cannot clash with another. */
const DISPLAY = '-screen 0 1024x768x24 -nolock -nolisten unix';

/** Browsers call home, so each gets a network with nothing but loopback. Undefined where that cannot be done. */
function findWrapper() {
  const xvfb = findProgram(XVFB);
  const network = xvfb && findPrivateNetwork();
  return network && [...network, xvfb, '--server-args', DISPLAY];
}

/** Finds the browsers, and builds the game if either can be run. */
export default async function setup(project) {
  const wrapper = findWrapper();
  const programs = wrapper ? { Firefox: findProgram(FIREFOX), WebKit: findProgram(WEBKIT_DRIVER) } : {};
  const { remove, ...build } = programs.Firefox || programs.WebKit ? await sharedBuild(project) : {};
  project.provide('otherBrowsers', { build, wrapper, programs });
  return remove;
}
