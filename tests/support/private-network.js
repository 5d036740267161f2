import { spawnSync } from 'node:child_process';
import { findProgram, IP, skipWithout, UNSHARE } from './programs.js';

/** Its processes have a namespace of their own too, in which none can outlive the first. */
const NAMESPACES = ['--map-root-user', '--net', '--pid', '--mount-proc', '--kill-child'];

/** What goes before a command to run it in a network with nothing but loopback, or undefined where that cannot be done. */
export function findPrivateNetwork() {
  const unshare = findProgram(UNSHARE);
  const ip = unshare && findProgram(IP);
  if (!ip) return undefined;
  const { status, stderr } = spawnSync(unshare, [...NAMESPACES, 'true']);
  if (status !== 0) return skipWithout('a private network', `Allow user namespaces. ${stderr}`.trim());
  return [unshare, ...NAMESPACES, 'sh', '-c', '"$0" link set lo up && "$@"', ip];
}
