import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { ClipLibrary } from './clip-library.ts';
import { clipButtons } from './clips-screen.ts';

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
