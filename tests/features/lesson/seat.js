// A seat, as tests/support/pupils.js means it, in a lesson that has no page.

import { cardOf } from '../../../src/features/lesson/card.ts';
import { LessonSession } from '../../../src/features/lesson/lesson-session.ts';
import { STEPS } from '../../../src/features/lesson/steps.ts';
import { termsOf } from '../../../src/features/lesson/terms.ts';
import { readSettings } from '../../../src/settings/settings.ts';
import { Button, createIntent, intentCodec } from '../../../src/sim/intent.ts';
import { content, wear } from '../../support/bout.js';

const STEERING = { forward: ['moveForward', 1], back: ['moveForward', -1], right: ['moveRight', 1] };

const seen = ({ position: { x, y, z }, grounded }) => ({ position: [x, y, z], grounded });

/** Sits down at the step with the id `from`. */
export function sit(device, from = 'move') {
  const session = new LessonSession(content);
  const { world, progress } = session;
  const [me, dummy] = world.fighters;
  const intent = createIntent();
  const { controls } = intent;
  const terms = termsOf(device, readSettings({}));
  const events = [];
  if (device === 'vr') wear(intent, {});
  else controls.buttons = Button.lockOn;

  function run(seconds, before) {
    for (let tick = 0; tick < Math.round(seconds * 60); tick++) {
      before?.(tick / 60);
      // The camera follows lock-on.
      if (me.lockTarget === dummy.id) controls.yaw = me.yaw;
      session.advance(1 / 60, (out) => intentCodec.copy(out, intent));
      events.push(...session.events);
    }
  }

  function work(name, down) {
    const [axis, way] = STEERING[name] ?? [];
    if (axis) controls[axis] = down ? way : 0;
    else if (name.endsWith('Grip')) intent.tracking.squeezed[Number(name === 'rightGrip')] = down;
    else controls.buttons = down ? controls.buttons | Button[name] : controls.buttons & ~Button[name];
  }

  run(0.1);
  while (STEPS[progress.index].id !== from) session.moveOn();
  return {
    ...{ session, progress, me, dummy, controls },
    kinds: () => events.map(({ kind }) => kind),
    card: () =>
      session.phase === 'over'
        ? null
        : cardOf(progress, { terms, warned: session.phase === 'warning', unlocked: false }),
    look: () => ({
      me: seen(me),
      dummy: seen(dummy),
      windUps: events.filter(({ kind, attacker }) => kind === 'windUp' && attacker === dummy.id).length,
    }),
    wait: (seconds) => run(seconds),
    hold: (name) => work(name, true),
    release: (name) => work(name, false),
    perform: (seconds, at) => run(seconds, (t) => wear(intent, at(t))),
  };
}
