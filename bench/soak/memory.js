import { report } from '../report.js';

/** `megabytes` are readings of a collected heap, at even steps. The first third is for caches and compiled code to fill. */
export function reportGrowth(name, megabytes, atMost) {
  if (megabytes.length < 3) throw new Error('the run was too short to tell');
  const third = Math.floor(megabytes.length / 3);
  const [middle, last] = [megabytes.slice(third, -third), megabytes.slice(-third)].map((part) => Math.min(...part));
  console.log(`        ${name}, in MB: ${megabytes.map((each) => each.toFixed(1)).join(' ')}`);
  report('  its floor in the last third, over that in the middle third', Math.max(0, last - middle), 'MB', { atMost });
}
