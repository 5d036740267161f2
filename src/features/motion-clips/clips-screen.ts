import type { App } from '../../shell/app.ts';
import { subScreen } from '../../shell/screens/common.ts';
import { button, type Screen } from '../../ui/menu/menu.ts';
import { counted } from '../../ui/text/wording.ts';
import { type ClipLibrary, SAVE, type SavedClip } from './clip-library.ts';
import { saveClip } from './save-clip.ts';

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
    saveClip(clips);
    menus.refresh();
  };
  const flatItems = [
    ...clips.saved.map(({ time, download }, index) => button(`clip ${index}`, `Download ${time}`, download)),
    ...(clips.canSave ? [button('save', SAVE, save)] : []),
  ];
  const text = clips.saved.length > 0 ? describe(clips.saved[0], inVr) : PURPOSE;
  return subScreen(app, 'clips', 'Motion clips', inVr ? [] : flatItems, text);
}

/** In VR the button that leads here saves a clip at once. */
export function showClips(app: App, clips: ClipLibrary): void {
  if (app.device.kind === 'vr') saveClip(clips);
  app.menus.push(() => clipsScreen(app, clips));
}
