/**
 * Runs in the page, and plays as a simple person would until the match is over: turn to the opponent, walk up with the
 * sword raised, chop, and head for the middle when near the edge.
 */
export async function fight(maxFrames) {
  const { rig, clangor } = window;
  const { left, right } = rig.device.controllers;
  let swingFrames = 0;
  for (let frame = 0; frame < maxFrames; frame++) {
    const { phase, fighters, you, viewYaw } = clangor.snapshot();
    if (phase === 'over') break;
    const [x, y, z] = fighters[you].position;
    const [toX, , toZ] = fighters[1 - you].position;
    const bearing = (dx, dz) => Math.atan2(-dx, -dz) - viewYaw;
    const metres = Math.hypot(toX - x, toZ - z);
    const aside = Math.atan2(Math.sin(bearing(toX - x, toZ - z)), Math.cos(bearing(toX - x, toZ - z)));
    right.updateAxes('thumbstick', Math.abs(aside) > 0.3 && frame % 8 < 4 ? -Math.sign(aside) : 0, 0);

    const nearEdge = Math.hypot(x, z) > 5.5;
    const way = nearEdge ? bearing(-x, -z) : aside;
    const tilt = nearEdge || metres > 1.3 ? 1 : 0;
    left.updateAxes('thumbstick', -Math.sin(way) * tilt, -Math.cos(way) * tilt);
    right.updateButtonValue('a-button', y < -0.3 && frame % 10 < 5 ? 1 : 0);

    if (swingFrames > 0 || metres < 2.1) swingFrames = (swingFrames + 1) % 100;
    const down = Math.min(1, swingFrames / 28) - Math.min(1, Math.max(0, swingFrames - 35) / 30);
    const angle = 2.3 - 3 * down * down * (3 - 2 * down);
    const grip = angle + Math.PI / 4;
    const sword = [
      0.05,
      1.4 + 0.55 * Math.sin(angle),
      -0.55 * Math.cos(angle),
      Math.sin(grip / 2),
      0,
      0,
      Math.cos(grip / 2),
    ];
    rig.setPoses([0, 0, 1.65, 0, 0, 0, 0, 1, -0.3, 1.3, -0.3, 0.38, 0, 0, 0.92, ...sword]);
    await rig.step(1, { goesOn: true });
  }
  for (const hand of [left, right]) hand.updateAxes('thumbstick', 0, 0);
}
