/** How much of the way to a target to go on this frame, so that the motion is the same at any frame rate. */
export const easeFraction = (ratePerSecond: number, elapsedSeconds: number): number =>
  1 - Math.exp(-ratePerSecond * elapsedSeconds);
