import { button, type Screen } from '../../../ui/menu/menu.ts';
import { counted } from '../../../ui/text/wording.ts';
import type { App } from '../../app.ts';
import { subScreen } from '../common.ts';

interface ProfileActions {
  save(): void;
  load(): void;
  /** Null until an import has set a profile aside. */
  readonly restore: (() => void) | null;
}

const PURPOSE = 'Your profile holds your settings, controls, choices and skill. Export it to keep it or to move it.';

export function profileScreen(app: App, { save, load, restore }: ProfileActions): Screen {
  const inVr = app.device.kind === 'vr';
  const items = [
    button('export', 'Export', save),
    ...(inVr ? [] : [button('import', 'Import', load)]),
    ...(restore ? [button('restore', 'Restore earlier', restore)] : []),
  ];
  return subScreen(app, 'profile', 'Profile', items, inVr ? `${PURPOSE} To import one, leave VR.` : PURPOSE);
}

interface Incoming {
  readonly settings: object;
  readonly practice?: unknown;
}

export function importScreen(
  app: App,
  name: string,
  { settings, practice }: Incoming,
  invalid: readonly string[],
  replace: () => void,
): Screen {
  const hits = (byWeapon: unknown): string =>
    counted(
      Object.values(byWeapon ?? {}).reduce<number>(
        (sum, each) => sum + (Number.isSafeInteger(each) ? Math.max(0, Number(each)) : 0),
        0,
      ),
      'hit',
    );
  const text = [
    `${name} has ${counted(Object.keys(settings).length, 'setting')} and ${hits(practice)} of practice.`,
    `Yours has ${hits(app.profile.practice)}, and will be kept aside.`,
    invalid.length > 0 && `These make no sense in it, and take their defaults: ${invalid.join(', ')}.`,
  ];
  const items = [button('replace', 'Replace', replace)];
  return subScreen(app, 'import', 'Replace your profile?', items, text.filter(Boolean).join(' '));
}
