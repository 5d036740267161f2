export interface Quality {
  readonly name: string;
  /** On a flat screen: the fraction of its width and height in pixels that is drawn. */
  readonly resolution: number;
  /** Scales the distances at which figures turn coarser. */
  readonly detail: number;
  /** The fraction of each spray's particles that is shown. */
  readonly particles: number;
  /** The slain fall as ragdolls while fewer than this lie about. With 0, no limb goes limp and nothing breaks. */
  readonly ragdolls: number;
  /** In VR, from 0 to 1. Coarser edges buy frame time, but at full strength text shimmers in the corner of the eye. */
  readonly foveation: number;
  /** In VR: the most frames a second to ask for. At 120 a Quest would have only 8 ms for each. */
  readonly hertz: number;
}

/** The best comes first. */
export const QUALITIES: readonly Quality[] = [
  { name: 'High', resolution: 1, detail: 1, particles: 1, ragdolls: 12, foveation: 0.5, hertz: 90 },
  { name: 'Good', resolution: 0.85, detail: 0.75, particles: 1, ragdolls: 3, foveation: 0.75, hertz: 90 },
  { name: 'Fair', resolution: 0.7, detail: 0.55, particles: 0.7, ragdolls: 1, foveation: 1, hertz: 90 },
  { name: 'Low', resolution: 0.55, detail: 0.4, particles: 0.4, ragdolls: 0, foveation: 1, hertz: 72 },
];
