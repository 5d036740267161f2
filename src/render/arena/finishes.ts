import type { LookName } from '../../content/art.ts';
import type { Paint } from '../../content/paints.ts';
import type { Pattern } from './patterns.ts';

/** How a look that can be walked on is coloured. */
export interface FloorFinish {
  readonly paint: Paint;
  readonly pattern: Pattern;
  /** Its sides, above the rock. */
  readonly wall: Paint;
  readonly wallPattern: Pattern;
  /** The line round a patch of it. */
  readonly rim: Paint;
  /** Whether the pattern turns with the piece. Otherwise it runs on unbroken from one piece to the next. */
  readonly turns?: boolean;
}

const built = { wall: 'masonry', wallPattern: 'bricks', rim: 'kerb' } as const;

export const FINISHES: Partial<Record<LookName, FloorFinish>> = {
  paving: { ...built, paint: 'paving', pattern: 'slabs' },
  plates: { ...built, paint: 'metal', pattern: 'plates' },
  mosaic: { ...built, paint: 'banner', pattern: 'mosaic', rim: 'brass', turns: true },
  turf: { ...built, paint: 'moss', pattern: 'tufts' },
  earth: { paint: 'paving', pattern: 'cracks', wall: 'masonry', wallPattern: 'strata', rim: 'mortar' },
  snow: { ...built, paint: 'paving', pattern: 'drifts' },
  ice: { paint: 'ice', pattern: 'glints', wall: 'ice', wallPattern: 'glints', rim: 'inlay' },
  mud: { paint: 'mud', pattern: 'bubbles', wall: 'mud', wallPattern: 'strata', rim: 'mortar' },
  conveyor: { paint: 'belt', pattern: 'belt', wall: 'metal', wallPattern: 'plates', rim: 'brass', turns: true },
  timber: { paint: 'timber', pattern: 'planks', wall: 'timber', wallPattern: 'planks', rim: 'mortar', turns: true },
};
