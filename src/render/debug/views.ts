// What debug-layer.ts fetches.
export { Hitboxes } from './hitboxes.ts';
export { MindView } from './mind-view.ts';
