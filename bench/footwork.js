// How far a fighter's soles slide along the ground in each scene, on the simulation's pose alone and as they are drawn.
import { FEET } from '../tests/render/body-scenes.js';
import { footworkOf } from '../tests/render/footwork.js';
import { report } from './report.js';

for (const [name, scene] of Object.entries(FEET)) {
  report(`${name}, on the pose alone`, 100 * footworkOf(scene, false).slid, 'cm');
  report('  as drawn', 100 * footworkOf(scene).slid, 'cm', { atMost: 5 });
}
