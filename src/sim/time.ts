export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** How far behind the present a player's view may be and still be honoured: 400 ms. */
export const MAX_LAG_TICKS = 24;

/** One tick of a timer that rests at zero. */
export const countDown = (ticks: number): number => (ticks > 0 ? ticks - 1 : 0);
