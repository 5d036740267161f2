import { MEASURING_SCREEN, type MeasuringFault } from '../../../input/vr/measuring.ts';
import { eyeSettingOf } from '../../../settings/settings.ts';
import { type ButtonItem, button, type Screen } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';

const ADVICE: Record<MeasuringFault, string> = {
  untracked: 'The headset cannot see that controller.',
  tooLow: 'Your eyes seem too low. Check the floor level in the headset, or choose seated play.',
  tooHigh: 'Your eyes seem too high. Check the floor level in the headset, or turn seated play off.',
  lookingAway: 'Look straight ahead.',
  notHeld: 'That controller is too far away to be in your hand.',
  armNotOut: 'Stretch that arm right out, level with your shoulder.',
};

function measuringScreen({ menus, profile: { settings } }: App, fault: MeasuringFault | null): Screen {
  const pose = `${settings.seated ? 'Sit' : 'Stand'} tall, and hold your ${settings.mainHand} arm straight out in front.`;
  const back = (): void => menus.pop();
  return {
    id: MEASURING_SCREEN,
    look: 'panel',
    title: fault ? 'Not yet' : 'Hold still',
    text: `${pose} ${fault ? ADVICE[fault] : 'It takes a few seconds.'}`,
    back,
    items: [button('cancel', 'Cancel', back)],
  };
}

function measure(app: App): void {
  const { menus, device } = app;
  let fault: MeasuringFault | null = null;
  menus.push(() => measuringScreen(app, fault));
  device.measure?.({
    onFault(next) {
      fault = next;
      menus.refresh();
    },
    onMeasured({ eyeMetres, reach }) {
      menus.pop();
      app.changeSetting(eyeSettingOf(app.profile.settings), eyeMetres);
      app.changeSetting('reach', reach);
      app.notices.add(`Measured: eyes at ${eyeMetres.toFixed(2)} m, reach ${Math.round(reach * 100)}%.`);
    },
  });
}

export const measureButton = (app: App): ButtonItem => button('measure', 'Measure me', () => measure(app));
