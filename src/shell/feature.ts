import type { MatchSetup } from '../match/setup.ts';
import type { ButtonItem, Screen } from '../ui/menu/menu.ts';
import type { Activity } from './activity.ts';
import type { LoadedMatch } from './loaded-match.ts';
import type { ModePresentation } from './mode-presentation.ts';
import type { VrOverlayFactory } from './overlay.ts';

/** Where the title, pause and results screens take buttons from features. Each screen shows where its slots fall. */
export type MenuSlot =
  'titleTop' | 'titlePlay' | 'titleModes' | 'titleExtras' | 'pauseTools' | 'pauseFiles' | 'results';

/** Code that is fetched when it is needed. `LazyModule` implements it. */
export interface Download {
  /** Null until it has arrived. */
  readonly part: unknown;
  fetch(): Promise<void>;
  enter(go: () => void): Promise<void>;
}

/** How a folder in src/features plugs into the page. src/app/features.ts lists them. Every member is optional. */
export interface Feature {
  readonly buttons?: Readonly<Partial<Record<MenuSlot, () => ButtonItem[]>>>;
  /** A key in the page's address that the feature handles. It takes priority over any match in the link. */
  readonly link?: { readonly key: string; follow(value: string): void };
  /** Awaited before the page's link is read and its first match is started. */
  prepare?(): Promise<void>;
  /** A screen that a new player must answer before the title is shown. */
  firstRunScreen?(): Screen | null;
  /** Code that this solo match needs. The match starts once it has been downloaded. */
  moduleFor?(setup: MatchSetup): Download | null;
  /** An activity to run this solo match in place of a plain `SoloMatch`. */
  activityFor?(setup: MatchSetup, isRematch: boolean): Activity | null;

  readonly mode?: ModePresentation;
  /** Loaded with the VR device, so that flat players never download it. A flat overlay belongs to an `Activity`. */
  loadVrOverlay?(): Promise<VrOverlayFactory>;

  /** Called at the start of every frame, while the loaded match still has the last one's events. */
  update?(): void;
  /** The results of a solo match are about to be shown. */
  onResults?(): void;
  /** A match is about to leave the stage. */
  onUnload?(match: LoadedMatch): void;
  /** Resolves to whether it was meant for this feature. If not, the next is asked. */
  onFileDropped?(file: File, folder?: FileSystemDirectoryEntry): Promise<boolean>;

  /** Whether it keeps recordings in memory. The page then does not reload itself for a new version. */
  readonly holdsRecordings?: boolean;
  /** Whether any of those is not known to be saved. The page then warns before the player leaves. */
  readonly hasUnsaved?: boolean;
}

export const buttonsIn = (features: readonly Feature[], slot: MenuSlot): ButtonItem[] =>
  features.flatMap(({ buttons }) => buttons?.[slot]?.() ?? []);
