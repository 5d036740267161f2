/**
 * Runs in the page. Plays a VR player who faces the middle of the crowd, walks into it and chops, with both hands in
 * view. It returns the worst frame's draws and the most fighters seen.
 */
export async function scrum({ frames, hz = 90 }) {
  const { rig, clangor } = window;
  const { left, right } = rig.device.controllers;
  const worst = { calls: 0, triangles: 0, fighters: 0, frames: 0 };

  function steer(look) {
    const { phase, fighters, you, viewYaw } = clangor.snapshot();
    const [x, y, z] = fighters.find(({ id }) => id === you).position;
    const middle = (axis) => fighters.reduce((sum, { position }) => sum + position[axis], 0) / fighters.length;
    const bearing = Math.atan2(x - middle(0), z - middle(2)) - viewYaw;
    const aside = Math.atan2(Math.sin(bearing), Math.cos(bearing));
    const tilt = Math.hypot(x - middle(0), z - middle(2)) > 3 ? 1 : 0.3;
    right.updateAxes('thumbstick', Math.abs(aside) > 0.4 && look % 2 ? -Math.sign(aside) : 0, 0);
    left.updateAxes('thumbstick', -Math.sin(aside) * tilt, -Math.cos(aside) * tilt);
    right.updateButtonValue('a-button', y < -0.3 && look % 2 ? 1 : 0);
    worst.fighters = Math.max(worst.fighters, fighters.length);
    return phase !== 'over';
  }

  function beforeFrame() {
    const seconds = (worst.frames / hz) % 1.1;
    const down = Math.min(1, seconds / 0.3) - Math.min(1, Math.max(0, seconds - 0.4) / 0.35);
    const angle = 2.3 - 3 * down * down * (3 - 2 * down);
    const grip = [0.05, 1.4 + 0.55 * Math.sin(angle), -0.55 * Math.cos(angle)];
    const sword = [...grip, Math.sin(angle / 2), 0, 0, Math.cos(angle / 2)];
    rig.setPoses([0, 0, 1.65, 0, 0, 0, 0, 1, -0.2, 1.35, -0.4, 0.38, 0, 0, 0.92, ...sword]);
  }

  function afterFrame() {
    worst.frames++;
    worst.calls = Math.max(worst.calls, rig.frame.calls);
    worst.triangles = Math.max(worst.triangles, rig.frame.triangles);
  }

  // A snapshot makes garbage, which the game's own frames would then have to collect.
  for (let look = 0; worst.frames < frames && steer(look); look++)
    await rig.step(Math.ceil(hz / 6), { hz, beforeFrame, afterFrame });
  for (const hand of [left, right]) hand.updateAxes('thumbstick', 0, 0);
  right.updateButtonValue('a-button', 0);
  return worst;
}
