// An intent is all that a player, a bot or the network may say to the simulation on one tick.

import { atan2, cos, DEGREE, PI, sin } from './math/trig.ts';
import { codec } from './state/codec.ts';
import {
  angle,
  bounded,
  choice,
  flag,
  INT_MAX,
  integer,
  list,
  record,
  rotation,
  type Shape,
  type ValueOf,
  vector,
} from './state/shape.ts';
import { coarse, secret } from './state/sharing.ts';

/** Buttons are reported as held. The simulation finds presses and releases by comparing with the tick before. */
export const Button = {
  jump: 1 << 0,
  dash: 1 << 1,
  light: 1 << 2,
  heavy: 1 << 3,
  guard: 1 << 4,
  sprint: 1 << 5,
  /** Held for as long as lock-on is switched on. */
  lockOn: 1 << 6,
  crouch: 1 << 7,
  /** The four abilities. In VR the first and the last are aimed by the leading hand, and the others by the off hand. */
  primary: 1 << 8,
  secondary: 1 << 9,
  recovery: 1 << 10,
  ultimate: 1 << 11,
  /** Held for as long as the fighter is to face and aim along the view: in first person, and with strafe-lock. */
  strafe: 1 << 12,
  /** Grabs, throws, picks up or calls back, by what is at hand. A tracked hand has its grip instead. */
  hand: 1 << 13,
} as const;

/** An ability's button that goes down while the hand's is held means that place on the belt, where a mode has one. */
export const BELT_CHORDS = [Button.primary, Button.secondary, Button.recovery, Button.ultimate].map(
  (button) => button | Button.hand,
);

/** With these, a flat intent has exactly 49 bits. */
const BUTTON_BITS = 14;

export const LEFT = 0;
export const RIGHT = 1;
export type Side = typeof LEFT | typeof RIGHT;
export const SIDES: readonly Side[] = [LEFT, RIGHT];

/** Of an event's `hand`. One that names none is taken for the right. */
export const sideOf = (hand: number): Side => (hand === LEFT ? LEFT : RIGHT);
export const otherSide = (side: Side): Side => (side === LEFT ? RIGHT : LEFT);

export const sideShape = bounded(1, LEFT, RIGHT) as Shape<Side>;

export const MAX_PITCH = 85 * DEGREE;

/** A `seenTick` that always means "now": the stamp of anyone who plays without lag. */
export const PRESENT = INT_MAX;

export const controlsShape = record({
  /** To the right of the view, from -1 to 1. */
  moveRight: coarse(5, bounded(63, -1, 1)),
  moveForward: coarse(5, bounded(63, -1, 1)),
  /** The view's yaw. In VR it is the yaw of the play space in the arena, and the move is along that space's axes. */
  yaw: angle(12),
  pitch: bounded(170, -MAX_PITCH, MAX_PITCH),
  buttons: bounded(1, 0, (1 << BUTTON_BITS) - 1),
});

/** A headset or a grip, in the play space: metres, with the floor at y = 0. A blade lies along the grip's -Z. */
const trackerShape = record({
  /** False while the pose is a guess or a leftover. */
  tracked: flag(),
  position: coarse(2, vector(bounded(1024, -15.9, 15.9))),
  rotation: coarse(2, rotation(1023)),
});

export const trackingShape = record({
  head: trackerShape,
  /** By `Side`. */
  grips: list(2, trackerShape),
  squeezed: list(2, flag()),
  /** The player's arm against an average one. The distances that make a stroke scale with it. */
  reach: bounded(50, 0.7, 1.3, 1),
});

export const controlsCodec = codec(controlsShape);
export const trackingCodec = codec(trackingShape);

/** What a fighter lets others see and hear of its spirits. No rule depends on it, and it is not part of the wire's intent. */
export const MOODS = ['steady', 'warCry', 'wavering', 'fleeing', 'unaware'] as const;
export type Mood = (typeof MOODS)[number];

export const intentCodec = codec(
  record({
    controls: controlsShape,
    /** Whether `tracking` drives the body. */
    vr: flag(),
    tracking: trackingShape,
    /** The tick at which this player saw the other fighters. */
    seenTick: secret(integer(PRESENT)),
    /** Only a room sets this: the player's intent is late, and the fighter waits for it. */
    overdue: flag(),
    mood: choice(MOODS),
    /** A bot's courtesy: a move that it begins now stays drawn back until its startup is this long. Not on the wire either. */
    leastStartupTicks: bounded(1, 0, 63),
    /** Another: a vote need not wait for it. */
    abstains: flag(),
  }),
);

/** All of an intent but its tracking. */
export const flatIntentCodec = codec({
  fields: intentCodec.fields.filter(({ path }) => !path.startsWith('.tracking')),
  create: intentCodec.create,
});

export type Controls = ValueOf<typeof controlsShape>;
export type Tracker = ValueOf<typeof trackerShape>;
export type Tracking = ValueOf<typeof trackingShape>;
export type Intent = ValueOf<typeof intentCodec>;

/** An empty intent: its fighter falls and slides to a stop. */
export const createIntent = (): Intent => intentCodec.create();

const packed = new Int32Array(intentCodec.fields.length);

/** Makes an intent exactly what the wire would deliver: rounded, in range, and with 0 for whatever was no number. */
export function roundIntent(out: Intent, intent = out): void {
  intentCodec.pack(intent, packed, 0);
  intentCodec.unpack(out, packed, 0);
}

export function roundFlatIntent(out: Intent, intent: Intent): void {
  flatIntentCodec.pack(intent, packed, 0);
  flatIntentCodec.unpack(out, packed, 0);
}

export const isHeld = (intent: Intent, button: number): boolean => (intent.controls.buttons & button) !== 0;

/** Steers at full tilt, this many eighths of a turn to the right of the view. */
export function steerEighths(out: Controls, eighths: number): void {
  const radians = (eighths * PI) / 4;
  out.moveRight = sin(radians);
  out.moveForward = cos(radians);
}

/** Steers at full tilt in the nearest of eight directions, as third-person play does. */
export function steerEightWays(out: Controls, right: number, forward: number): void {
  if (right !== 0 || forward !== 0) {
    steerEighths(out, Math.round(atan2(right, forward) / (PI / 4)));
  } else {
    out.moveRight = 0;
    out.moveForward = 0;
  }
}
