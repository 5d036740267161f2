import { sharedBuild } from '../../support/global-build.js';
import { FIREFOX, findProgram, IP, UNSHARE, WEBKIT_DRIVER, XVFB } from '../../support/programs.js';

/** Finds the browsers, and builds the game if either can be run. */
export default async function setup(project) {
  const xvfb = findProgram(XVFB);
  const unshare = xvfb && findProgram(UNSHARE);
  const ip = unshare && findProgram(IP);
  const programs = { xvfb, unshare, ip, Firefox: ip && findProgram(FIREFOX), WebKit: ip && findProgram(WEBKIT_DRIVER) };
  const { remove, ...build } = programs.Firefox || programs.WebKit ? await sharedBuild(project) : {};
  project.provide('otherBrowsers', { build, programs });
  return remove;
}
