import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { LazyModule } from '../../shell/lazy-module.ts';
import { button } from '../../ui/menu/menu.ts';
import type { LessonCard } from './card.ts';
import type { Lesson } from './lesson.ts';
import { isLessonDue, lessonOfferScreen } from './lesson-screens.ts';

/** The tutorial. It heads the title until the player has finished or declined it. */
export function createLessonFeature(app: App): Feature {
  const part = new LazyModule(app, 'lesson', () => import('./lesson.ts'));
  let lesson: Lesson | null = null;
  const card = (): LessonCard | null => (lesson === app.activity ? lesson.card : null);
  const start = (): Promise<void> =>
    part.enter(({ Lesson }) => {
      lesson = new Lesson(app, start);
      app.begin(lesson);
    });
  return {
    buttons: {
      titleTop: () => (isLessonDue(app) ? [{ ...button('learn', 'Learn to fight', start), highlighted: true }] : []),
      titleExtras: () => (isLessonDue(app) ? [] : [button('learn', 'Lesson', start)]),
    },
    firstRunScreen: () => (app.device.kind === 'vr' && isLessonDue(app) ? lessonOfferScreen(app, start) : null),
    async loadVrOverlay() {
      const { LessonVrOverlay } = await import('./vr/vr-overlay.ts');
      return (host) => new LessonVrOverlay(host, card);
    },
  };
}
