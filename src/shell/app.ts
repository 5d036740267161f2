import type { Soundscape } from '../audio/soundscape.ts';
import type { Catalogue } from '../content/index.ts';
import type { MatchSetup } from '../match/setup.ts';
import type { Stage } from '../render/stage.ts';
import type { ModeCategory } from '../settings/profile/choices.ts';
import type { Profile } from '../settings/profile/profile.ts';
import type { SettingName, SettingValue } from '../settings/settings.ts';
import type { Notices } from '../ui/hud/notices.ts';
import type { MenuStack } from '../ui/menu/menu-stack.ts';
import type { Activity } from './activity.ts';
import type { Device } from './device.ts';
import type { Feature } from './feature.ts';
import type { Link } from './link.ts';
import type { LoadedMatch } from './loaded-match.ts';

export type VrStatus =
  | { readonly state: 'none' }
  | { readonly state: 'blocked'; readonly reason: string }
  | { readonly state: 'ready'; enter(): void }
  | { readonly state: 'inside'; exit(): void };

/** The app context: what screens, features and devices may use. src/app/game.ts implements it. */
export interface App {
  readonly profile: Profile;
  readonly stage: Stage;
  readonly audio: Soundscape;
  readonly menus: MenuStack;
  readonly notices: Notices;
  readonly features: readonly Feature[];

  /** These five are replaced as the game runs, so read them when they are needed. */
  readonly content: Catalogue;
  readonly device: Device;
  readonly vr: VrStatus;
  readonly activity: Activity;
  readonly match: LoadedMatch;

  /** Replaces the player's own content, for whatever is started from now on. */
  useContent(content: Catalogue): void;
  /** Starts what a link asks for. */
  follow(link: Link): void;
  /** Starts an activity, and ends the current one. */
  begin(activity: Activity): void;
  /** Puts a match on the stage, and disposes of the current one. */
  load(match: LoadedMatch): void;
  /** Starts a solo match with the player's saved choices. */
  play(category: ModeCategory): void;
  /** Starts a solo match with the same fighters and another seed. The default is the loaded match's set-up. */
  rematch(setup?: MatchSetup | null): void;
  /** Ends the current activity, and leaves the menus to the caller. */
  showBackdrop(): void;
  showTitle(): void;
  changeSetting(name: SettingName, value: SettingValue): void;
  saveDeviceReport(): void;
}
