import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { loadThen } from '../../shell/lazy-module.ts';
import { type ButtonItem, button } from '../../ui/menu/menu.ts';
import { ClipLibrary, SAVE } from './clip-library.ts';

const loadScreen = () => import('./clips-screen.ts');

/** A browser may hold back a download that was asked for in VR, so the flat menus offer each clip again. */
function clipButtons(app: App, clips: ClipLibrary): ButtonItem[] {
  const inVr = app.device.kind === 'vr';
  const show = () => loadThen(app, loadScreen, ({ showClips }) => showClips(app, clips));
  return clips.canSave || (!inVr && clips.saved.length > 0)
    ? [button('clips', inVr ? SAVE : 'Motion clips', show)]
    : [];
}

/** Saves a VR player's last few seconds of head and hand motion, for a bug report. */
export function createMotionClipsFeature(app: App): Feature {
  const clips = new ClipLibrary(() => app.match.motionRecorder);
  const buttons = () => clipButtons(app, clips);
  return {
    buttons: { titleExtras: buttons, pauseTools: buttons },
    get holdsRecordings() {
      return clips.saved.length > 0;
    },
    get hasUnsaved() {
      return clips.saved.length > 0;
    },
  };
}
