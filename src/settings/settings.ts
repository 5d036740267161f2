// A setting is declared once. Its type, its default, how it is read back from storage and its row on the settings
// screen all follow from its line in `SETTINGS`.
import type { ControllerKind } from '../../xr/controls.ts';
import { LEFT, RIGHT, type Side } from '../sim/intent.ts';
import { EYE_LEVEL_METRES } from '../sim/swing/reach.ts';
import { readBindings, type Scheme } from './bindings/bindings.ts';
import { ONE_HAND, TWO_HANDS } from './bindings/controllers.ts';
import type { DeviceKind } from './bindings/controls-help.ts';
import { GAMEPAD } from './bindings/gamepad.ts';
import { KEYS, readKeyLabels } from './bindings/keys.ts';
import { readTouchLayout } from './touch-layout.ts';

export type SettingGroup = 'sound' | 'camera' | 'look' | 'comfort' | 'steering' | 'body' | 'angles' | 'overlays';
export type Unit = 'fraction' | 'metres' | 'degrees' | 'degreesPerSecond';

interface Declared<Value> {
  readonly label: string;
  readonly initial: Value;
  /** The devices on which it is offered. */
  readonly devices: readonly DeviceKind[];
  /** The screen that it is on, if not the first. */
  readonly group?: SettingGroup;
  /** It is offered only while another setting has this value. */
  readonly when?: readonly [name: string, value: string | boolean];
}

interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** A fraction, shown as a percentage, unless it says otherwise. */
  readonly unit?: Unit;
}

export type Setting =
  | (Declared<boolean> & { readonly kind: 'toggle' })
  | (Declared<number> & Range & { readonly kind: 'slider' })
  | (Declared<string> & { readonly kind: 'choice'; readonly options: readonly { value: string; label: string }[] });

const FLAT = ['desktop', 'touch'] as const;
const ALL = [...FLAT, 'vr'] as const;

const SOUND = { devices: ALL, group: 'sound' } as const;
const LEVEL = { ...SOUND, kind: 'slider', initial: 1, min: 0, max: 1, step: 0.05 } as const;
const CAMERA = { devices: FLAT, group: 'camera' } as const;
const LOOK = { devices: FLAT, group: 'look' } as const;
const SPEED = { ...LOOK, kind: 'slider', initial: 1, min: 0.2, max: 3, step: 0.1 } as const;
const DEAD_ZONE = { ...LOOK, kind: 'slider', min: 0.05, max: 0.5, step: 0.05 } as const;
const COMFORT = { devices: ['vr'], group: 'comfort' } as const;
const STEERING = { devices: ['vr'], group: 'steering' } as const;
const BODY = { devices: ['vr'], group: 'body' } as const;
const OVERLAY = { devices: ALL, group: 'overlays', kind: 'toggle', initial: false } as const;
const EYES = { ...BODY, kind: 'slider', label: 'Eye height', step: 0.01, unit: 'metres' } as const;
const ANGLE = {
  devices: ['vr'],
  group: 'angles',
  kind: 'slider',
  initial: 0,
  min: -25,
  max: 25,
  step: 5,
  unit: 'degrees',
} as const;

const CONTROLLER_KINDS: Record<ControllerKind, string> = {
  buttons: 'Stick and two buttons',
  buttonAndPad: 'Stick, button and pad',
  stickAndPad: 'Stick and pad',
  pad: 'Pad',
  stick: 'Stick',
};
const AUTO = { auto: 'Auto', on: 'On', off: 'Off' };

const choice = <const Value extends string>(label: string, labels: Record<Value, string>, initial: NoInfer<Value>) => ({
  kind: 'choice' as const,
  label,
  initial,
  options: (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] })),
});

/** The names are stored in players' profiles, so never change one. */
// biome-ignore format: a setting reads best on one line.
export const SETTINGS = {
  volume: { kind: 'slider', label: 'Volume', initial: 0.8, min: 0, max: 1, step: 0.05, devices: ALL },
  quality: { ...choice('Quality', { auto: 'Auto', high: 'High', low: 'Low' }, 'auto'), devices: ALL },
  reducedMotion: { ...choice('Reduce motion', AUTO, 'auto'), devices: ALL },
  screenShake: { kind: 'toggle', label: 'Screen shake', initial: true, devices: FLAT },
  slowOpponents: { kind: 'toggle', label: 'Slower opponents', initial: false, devices: ALL },

  effectsVolume: { ...LEVEL, label: 'Effects' },
  musicVolume: { ...LEVEL, label: 'Music', initial: 0.8 },
  ambienceVolume: { ...LEVEL, label: 'Ambience' },
  voiceVolume: { ...LEVEL, label: 'Voices' },
  mono: { ...SOUND, kind: 'toggle', label: 'Mono', initial: false },
  soundCues: { ...SOUND, ...choice('Sound cues', AUTO, 'auto') },

  view: { ...CAMERA, ...choice('View', { third: 'Third person', first: 'First person' }, 'third') },
  shoulder: { ...CAMERA, ...choice('Shoulder', { weapon: 'Weapon side', off: 'Other side' }, 'weapon'), when: ['view', 'third'] },
  strafeLock: { ...CAMERA, kind: 'toggle', label: 'Strafe-lock', initial: false, when: ['view', 'third'] },
  cameraDistance: { ...CAMERA, kind: 'slider', label: 'Distance', initial: 1, min: 0.6, max: 2, step: 0.1, when: ['view', 'third'] },
  fieldOfView: { ...CAMERA, kind: 'slider', label: 'Field of view', initial: 105, min: 70, max: 120, step: 5, unit: 'degrees', when: ['view', 'first'] },

  sensitivity: { ...SPEED, label: 'Mouse speed', devices: ['desktop'] },
  touchSensitivity: { ...SPEED, label: 'Touch speed', devices: ['touch'] },
  padSensitivity: { ...SPEED, label: 'Gamepad speed' },
  padMoveDeadZone: { ...DEAD_ZONE, label: 'Left dead zone', initial: 0.25 },
  padLookDeadZone: { ...DEAD_ZONE, label: 'Right dead zone', initial: 0.15 },
  invertLook: { ...LOOK, kind: 'toggle', label: 'Invert up and down', initial: false },
  invertTurn: { ...LOOK, kind: 'toggle', label: 'Invert left and right', initial: false },

  launchView: { ...COMFORT, ...choice('When launched', { watch: 'Watch, then blink', blink: 'Blink at once', ride: 'Ride it' }, 'watch') },
  vignette: { ...COMFORT, kind: 'slider', label: 'Vignette', initial: 0.8, min: 0, max: 1, step: 0.1 },
  walkVignette: { ...COMFORT, kind: 'toggle', label: 'Also on walks', initial: false },

  turning: { ...STEERING, ...choice('Turning', { snap: 'Snap', smooth: 'Smooth' }, 'snap') },
  snapDegrees: { ...STEERING, kind: 'slider', label: 'Snap angle', initial: 30, min: 15, max: 90, step: 15, unit: 'degrees', when: ['turning', 'snap'] },
  turnSpeed: { ...STEERING, kind: 'slider', label: 'Turn speed', initial: 120, min: 45, max: 240, step: 15, unit: 'degreesPerSecond', when: ['turning', 'smooth'] },
  steering: { ...STEERING, ...choice('Walk towards', { head: 'Head', hand: 'Off hand' }, 'head'), when: ['oneHanded', false] },

  seated: { ...BODY, kind: 'toggle', label: 'Seated', initial: false },
  mainHand: { ...BODY, ...choice('Weapon hand', { right: 'Right', left: 'Left' }, 'right'), devices: ALL },
  oneHanded: { ...BODY, kind: 'toggle', label: 'One hand only', initial: false },
  ownBody: { ...BODY, ...choice('See your own', { hands: 'Hands', arms: 'Arms', body: 'Whole body' }, 'hands') },
  standingEyes: { ...EYES, initial: EYE_LEVEL_METRES, min: 0.9, max: 2.15, when: ['seated', false] },
  seatedEyes: { ...EYES, initial: 1.2, min: 0.6, max: 1.55, when: ['seated', true] },
  reach: { ...BODY, kind: 'slider', label: 'Reach', initial: 1, min: 0.7, max: 1.3, step: 0.02 },

  leftAngle: { ...ANGLE, label: 'Left hand' },
  rightAngle: { ...ANGLE, label: 'Right hand' },

  linkFigures: { ...OVERLAY, label: 'Show ping online' },
  frameFigures: { ...OVERLAY, label: 'Show performance' },
  minds: { ...OVERLAY, label: "Show a bot's mind" },

  padMake: { ...choice('Make of the last gamepad', { xbox: 'Xbox', playstation: 'PlayStation', nintendo: 'Nintendo' }, 'xbox'), devices: [] },
  controllerKind: { ...choice('Kind of the last VR controller', CONTROLLER_KINDS, 'buttons'), devices: [] },
  welcomed: { kind: 'toggle', label: 'Has been offered the VR presets', initial: false, devices: [] },
  taughtDesktop: { kind: 'toggle', label: 'Has had the lesson on a keyboard', initial: false, devices: [] },
  taughtTouch: { kind: 'toggle', label: 'Has had the lesson by touch', initial: false, devices: [] },
  taughtVr: { kind: 'toggle', label: 'Has had the lesson in VR', initial: false, devices: [] },
} as const satisfies Record<string, Setting>;

const bindingsOf = (scheme: Scheme) => (stored: unknown) => readBindings(scheme, stored);

/** The settings that have screens of their own, or none. Each parses what was stored, and keeps what is valid. */
const RECORDS = {
  keys: bindingsOf(KEYS),
  gamepad: bindingsOf(GAMEPAD),
  twoHandButtons: bindingsOf(TWO_HANDS),
  oneHandButtons: bindingsOf(ONE_HAND),
  touchLayout: readTouchLayout,
  keyLabels: readKeyLabels,
};

type Records = { [Name in keyof typeof RECORDS]: ReturnType<(typeof RECORDS)[Name]> };

type ValueOf<S> = S extends { options: readonly { value: infer Choice }[] }
  ? Choice
  : S extends { kind: 'slider' }
    ? number
    : boolean;

/** One that is a row on a screen. */
export type RowName = keyof typeof SETTINGS;
export type Settings = { [Name in RowName]: ValueOf<(typeof SETTINGS)[Name]> } & Records;
export type SettingName = keyof Settings;
export type SettingValue = Setting['initial'] | Records[keyof Records];

export const DECLARED_SETTINGS = Object.entries(SETTINGS) as [RowName, Setting][];

export const mainSideIn = ({ mainHand }: Pick<Settings, 'mainHand'>): Side => (mainHand === 'left' ? LEFT : RIGHT);

export const wantsSoundCues = ({ soundCues, volume, effectsVolume }: Settings): boolean =>
  soundCues === 'auto' ? volume === 0 || effectsVolume === 0 : soundCues === 'on';

/** Each posture keeps a height of its own, so that sitting down for a while takes no new measuring. */
export const eyeSettingOf = ({ seated }: Pick<Settings, 'seated'>) => (seated ? 'seatedEyes' : 'standingEyes');

function accepts(setting: Setting, value: unknown): boolean {
  switch (setting.kind) {
    case 'toggle':
      return typeof value === 'boolean';
    case 'slider':
      return typeof value === 'number' && value >= setting.min && value <= setting.max;
    case 'choice':
      return setting.options.some((option) => option.value === value);
  }
}

/** A setting that is missing or invalid takes its default, and the others are kept. */
export function readSettings(stored: Readonly<Record<string, unknown>>): Settings {
  return Object.fromEntries([
    ...DECLARED_SETTINGS.map(([name, each]) => [name, accepts(each, stored[name]) ? stored[name] : each.initial]),
    ...Object.entries(RECORDS).map(([name, read]) => [name, read(stored[name])]),
  ]) as Settings;
}
