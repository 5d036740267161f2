import { fixed, record, vector } from '../../sim/state/shape.ts';

/** What a bot keeps of its way between ticks. */
export const routeShape = record({ goal: vector(fixed(256)) });
