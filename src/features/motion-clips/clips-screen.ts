import { RECORDED_SECONDS } from '../../replay/clips/motion-recorder.ts';
import type { App } from '../../shell/app.ts';
import { submenu, subScreen } from '../../shell/screens/common.ts';
import { type ButtonItem, button, type Screen } from '../../ui/menu/menu.ts';
import { counted } from '../../ui/text/wording.ts';
import type { ClipLibrary, SavedClip } from './clip-library.ts';

const SAVE = `Save last ${RECORDED_SECONDS} s`;
const PURPOSE = 'A clip holds your head and hands in VR. Send one to report a swing that felt wrong.';
const IF_HELD_BACK = 'If it is not among your downloads, leave VR and choose Motion clips in the menu.';
const UNFAITHFUL = 'A stroke right on a gate may be judged otherwise; the clip also lists what you got.';

function describe({ fileName, strokes, heavies, faithful }: SavedClip, inVr: boolean): string {
  const summary = `Saved ${fileName}: ${counted(strokes, 'stroke')}, ${heavies} wide enough to be heavy.`;
  return [summary, !faithful && UNFAITHFUL, inVr && IF_HELD_BACK].filter(Boolean).join(' ');
}

function clipsScreen(app: App, clips: ClipLibrary): Screen {
  const { menus } = app;
  const inVr = app.device.kind === 'vr';
  const save = (): void => {
    clips.save();
    menus.refresh();
  };
  const flatItems = [
    ...clips.saved.map(({ time, download }, index) => button(`clip ${index}`, `Download ${time}`, download)),
    ...(clips.canSave ? [button('save', SAVE, save)] : []),
  ];
  const text = clips.saved.length > 0 ? describe(clips.saved[0], inVr) : PURPOSE;
  return subScreen(app, 'clips', 'Motion clips', inVr ? [] : flatItems, text);
}

/** A browser may hold back a download that was asked for in VR, so the flat menus offer each clip again. */
export function clipButtons(app: App, clips: ClipLibrary): ButtonItem[] {
  const { menus } = app;
  if (app.device.kind !== 'vr') {
    return clips.canSave || clips.saved.length > 0
      ? [submenu(app, 'clips', 'Motion clips', () => clipsScreen(app, clips))]
      : [];
  }
  const save = (): void => {
    clips.save();
    menus.push(() => clipsScreen(app, clips));
  };
  return clips.canSave ? [button('clips', SAVE, save)] : [];
}
