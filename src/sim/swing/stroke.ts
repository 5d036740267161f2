import { ARCS } from '../specs.ts';
import { codec } from '../state/codec.ts';
import { choice, fixed, integer, record, type ValueOf, vector } from '../state/shape.ts';
import { coarse, secret } from '../state/sharing.ts';

const millimetres = fixed(1024);

/** One motion of one hand, as the judge has measured it so far. All of it is in the play space. */
export const strokeCodec = codec(
  record({
    /** A stroke only ever moves down this list, until it ends and is `still` again. */
    grade: choice(['still', 'moving', 'live', 'heavy']),
    arc: choice(ARCS),
    ticks: coarse(1, integer()),
    /** For how many ticks in a row the grip's motion has been unknown, up to a limit. */
    gapTicks: integer(),
    /** Where the grip and the head were, where the blade pointed and where it lay from the shoulders, as it began. */
    gripFrom: secret(vector(millimetres)),
    headFrom: secret(vector(millimetres)),
    bladeFrom: coarse(6, vector(fixed(512))),
    leverFrom: coarse(7, vector(fixed(512))),
    /** The grip's velocity on the last tick, and for how many ticks in a row it has been fast enough to hurt. */
    velocity: coarse(8, vector(fixed(64))),
    fastTicks: secret(integer()),
    travelMetres: coarse(7, millimetres),
    /** The widest angle that the blade has turned through, or been carried through round the shoulders. */
    arcRadians: secret(fixed(256)),
    peakSpeed: coarse(5, fixed(64)),
    /** How far the tip has swept round the player, and how far up or down, weighted by the square of its speed. */
    sweptAcross: secret(fixed(256)),
    sweptUpright: secret(fixed(256)),
  }),
);

export type Stroke = ValueOf<typeof strokeCodec>;
