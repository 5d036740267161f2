import { createDojoFeature } from '../features/dojo/feature.ts';
import { createDuelFeature } from '../features/duel/feature.ts';
import { createExpeditionFeature } from '../features/expedition/feature.ts';
import { createLessonFeature } from '../features/lesson/feature.ts';
import { createMotionClipsFeature } from '../features/motion-clips/feature.ts';
import { OnlineFeature } from '../features/online/feature.ts';
import { PacksFeature } from '../features/packs/feature.ts';
import { createRecordsFeature } from '../features/records/feature.ts';
import { ReplayFeature } from '../features/replay-viewer/feature.ts';
import { createSiegeFeature } from '../features/siege/feature.ts';
import type { App } from '../shell/app.ts';
import type { Feature } from '../shell/feature.ts';

/** Every feature, in the order of their buttons. One may import those before it, and biome.json has the same order. */
export function createFeatures(app: App): Feature[] {
  const packs = new PacksFeature(app);
  const replays = new ReplayFeature(app);
  return [
    createRecordsFeature(app),
    createDuelFeature(app),
    createSiegeFeature(app),
    createExpeditionFeature(app),
    createDojoFeature(app),
    createLessonFeature(app),
    packs,
    replays,
    createMotionClipsFeature(app),
    new OnlineFeature(app, replays, packs),
  ];
}
