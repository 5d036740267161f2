/**
 * Runs in the page, or in Node. `rig.throughCameras(hand, head, grip, seconds)` gives what a Quest would report of a
 * grip: behind the head its position is an estimate, which drifts, and leaps back when the cameras find it again.
 */
export function emulateCameras(rig) {
  /** The cameras see to about 105° from straight ahead. */
  const BEHIND_COSINE = 0.25;
  /** In metres a second squared: a quarter of a metre after one second. */
  const DRIFT = [0.3, 0.3, 0.27];
  const hiddenSince = { left: null, right: null };

  function isBehind([hx, hy, hz, x, y, z, w], grip) {
    const back = [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)];
    const offset = [grip[0] - hx, grip[1] - hy, grip[2] - hz];
    return offset.reduce((sum, value, axis) => sum + value * back[axis], 0) > BEHIND_COSINE * Math.hypot(...offset);
  }

  rig.throughCameras = (hand, head, grip, seconds, hidden = isBehind(head, grip)) => {
    hiddenSince[hand] = hidden ? (hiddenSince[hand] ?? seconds) : null;
    const drift = hidden ? Math.min(1.5, seconds - hiddenSince[hand]) ** 2 / 2 : 0;
    return { estimated: hidden, pose: grip.map((value, axis) => value + (DRIFT[axis] ?? 0) * drift) };
  };
}
