import type { GameEvent } from '../../../sim/events.ts';
import { type Reading, resultOf, TIRED_GUARD } from './reading.ts';

/** For a shield or a fist, which has no heavy to measure against. */
export const readBash = (contact: GameEvent): Reading => ({
  title: 'Bash',
  force: 'light',
  result: resultOf(contact),
  gauges: [],
  why: '',
  advice: contact.kind === 'hit' ? 'A bash does little to a body, and much to a guard.' : '',
  ...(contact.kind === 'block' && TIRED_GUARD),
});
