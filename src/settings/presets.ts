import type { Settings } from './settings.ts';

type Comfort = Pick<Settings, 'launchView' | 'vignette' | 'walkVignette' | 'turning'>;

export interface Preset {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly settings: Comfort;
}

/** Gentlest first. Standard is what a new profile has. */
export const PRESETS: readonly Preset[] = [
  {
    id: 'comfortable',
    name: 'Comfortable',
    blurb: 'For those new to VR. The edges darken whenever you move, you turn in steps, and hits never carry the view.',
    settings: { launchView: 'watch', vignette: 1, walkVignette: true, turning: 'snap' },
  },
  {
    id: 'standard',
    name: 'Standard',
    blurb: 'The edges darken when you jump, dash or sprint, you turn in steps, and hits never carry the view.',
    settings: { launchView: 'watch', vignette: 0.8, walkVignette: false, turning: 'snap' },
  },
  {
    id: 'intense',
    name: 'Intense',
    blurb: 'For strong stomachs. The edges hardly darken, you turn smoothly, and you fly with every launch.',
    settings: { launchView: 'ride', vignette: 0.4, walkVignette: false, turning: 'smooth' },
  },
];

export const entriesOf = ({ settings }: Preset) =>
  Object.entries(settings) as [keyof Comfort, Comfort[keyof Comfort]][];

/** Undefined for a mix of the player's own. */
export const presetIn = (settings: Readonly<Settings>): Preset | undefined =>
  PRESETS.find((preset) => entriesOf(preset).every(([name, value]) => settings[name] === value));
