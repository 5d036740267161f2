// Made-up motion for the emulated headset. A pose is [x, y, z, qx, qy, qz, qw], and points along its -Z.

export const pitch = (radians) => [Math.sin(radians / 2), 0, 0, Math.cos(radians / 2)];
export const yaw = (radians) => [0, Math.sin(radians / 2), 0, Math.cos(radians / 2)];
export const roll = (radians) => [0, 0, Math.sin(radians / 2), Math.cos(radians / 2)];

export function multiply([x, y, z, w], [X, Y, Z, W]) {
  return [
    w * X + x * W + y * Z - z * Y,
    w * Y - x * Z + y * W + z * X,
    w * Z + x * Y - y * X + z * W,
    w * W - x * X - y * Y - z * Z,
  ];
}

export const rotate = (q, v) => multiply(multiply(q, [...v, 0]), [-q[0], -q[1], -q[2], q[3]]).slice(0, 3);

/** Rises smoothly from 0 to 1 between two times. */
export function ease(seconds, from, to) {
  const share = Math.min(1, Math.max(0, (seconds - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** A blade in line with a straight right arm that is turned by `q`, as the simulation is told of it. */
export const arm = (q) => [...rotate(q, [0, 0, -0.55]).map((value, axis) => value + [0.05, 1.4, 0][axis]), ...q];

/** A controller in the same arm. With the wrist straight, its grip points 45° above the forearm. */
export const straightArm = (q) => [...arm(q).slice(0, 3), ...multiply(q, pitch(Math.PI / 4))];

/** Someone upright, with both hands down and out of the way. */
export const AT_EASE = {
  head: [0, 1.65, 0, 0, 0, 0, 1],
  left: [-0.35, 0.8, 0.1, ...pitch(-1.5)],
  right: [0.35, 0.8, 0.1, ...pitch(-1.5)],
};

/** A motion clip at 90 Hz. `at(seconds)` returns whichever of `head`, `left` and `right` differ from `AT_EASE`. */
export function scripted(seconds, at) {
  const frames = Array.from({ length: Math.round(seconds * 90) }, (_, index) => {
    const { head, left, right } = { ...AT_EASE, ...at(index / 90) };
    return [index / 90, ...head, ...left, ...right];
  });
  return { frames };
}

export const holding = (seconds, poses = {}) => scripted(seconds, () => poses);

/** The same motion, done by the other side of the body. */
export function mirrored({ frames }) {
  const flip = ([x, y, z, qx, qy, qz, qw]) => [-x, y, z, qx, -qy, -qz, qw];
  return { frames: frames.map((row) => [row[0], ...[1, 15, 8].flatMap((at) => flip(row.slice(at, at + 7)))]) };
}

/** The same motion, with every place put through `move([x, y, z])`. */
export const moved = ({ frames }, move) => ({
  frames: frames.map((row) => [
    row[0],
    ...[1, 8, 15].flatMap((at) => [...move(row.slice(at, at + 3)), ...row.slice(at + 3, at + 7)]),
  ]),
});

/** The sword is held over the shoulder, and then brought down with the whole arm. */
export const CHOP = scripted(2, (t) => ({ right: straightArm(pitch(2.3 - 3 * ease(t, 0.8, 1.15))) }));

/** An overarm throw, whose hand is fastest at 1.35 s, when it is going ahead and a little up. */
export const overarm = (t) => ({ right: straightArm(pitch(3.1 - 2.4 * ease(t, 1.2, 1.5))) });
export const OVERARM = scripted(2, overarm);

/** The sword is drawn back to the ribs, and then driven straight ahead with a level forearm. */
export const STAB = scripted(2, (t) => ({
  right: [0.1, 1.25, 0.05 - 0.7 * ease(t, 0.8, 1.05), ...pitch(Math.PI / 4)],
}));
