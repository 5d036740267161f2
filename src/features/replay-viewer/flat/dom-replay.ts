import { clamp } from '../../../sim/math/scalar.ts';
import { element, icon, textOf, whenChanged } from '../../../ui/dom/element.ts';
import { REPLAY_ICONS, type ReplayButton, type ReplayControls } from '../replay-controls.ts';
import './replay.css';

const LABELS: Readonly<Record<ReplayButton, string>> = {
  play: 'Pause',
  stepBack: 'Step back',
  stepOn: 'Step on',
  lastKnockout: 'Previous knockout',
  nextKnockout: 'Next knockout',
  slower: 'Slower',
  faster: 'Faster',
  lastCamera: 'Previous camera',
  nextCamera: 'Next camera',
  menu: 'Menu',
};

/** On a short screen the controls fade once they have been left alone for this long. */
const IDLE_MS = 2500;

function label(button: HTMLElement, text: string, path: string): void {
  button.title = text;
  button.setAttribute('aria-label', text);
  button.replaceChildren(icon(path));
}

/** A replay's timeline and buttons on a flat display, and a surface behind them to drag the camera on. */
export class DomReplay {
  readonly surface = element('div', 'surface');
  readonly root = element('div', 'replay', this.surface);
  readonly draw: () => void;
  private readonly controls: ReplayControls;

  constructor(controls: ReplayControls) {
    this.controls = controls;
    const [time, speed, camera] = ['time', 'speed', 'camera'].map((name) => element('span', name));
    const play = this.button('play');
    const timeline = this.timeline();
    const group = (name: string, ...parts: (ReplayButton | HTMLElement)[]): HTMLElement =>
      element('div', name, ...parts.map((part) => (typeof part === 'string' ? this.button(part) : part)));
    this.root.append(
      group(
        'deck',
        group('when', timeline, time, 'menu'),
        group('keys', 'lastKnockout', 'stepBack', play, 'stepOn', 'nextKnockout'),
        group('dial', 'slower', speed, 'faster'),
        group('dial', 'lastCamera', camera, 'nextCamera'),
      ),
    );
    const [setSpeed, setCamera] = [speed, camera].map(textOf);
    const setTime = whenChanged((text: string) => {
      time.textContent = text;
      timeline.setAttribute('aria-valuetext', text);
    });
    const setPlaying = whenChanged((playing: boolean) =>
      label(play, playing ? 'Pause' : 'Play', playing ? REPLAY_ICONS.pause : REPLAY_ICONS.play),
    );
    const setPercent = whenChanged((percent: number) => {
      timeline.style.setProperty('--at', `${percent}%`);
      timeline.setAttribute('aria-valuenow', `${percent}`);
    });
    let touchedMs = performance.now();
    for (const type of ['pointerdown', 'pointermove'])
      this.root.addEventListener(type, () => {
        touchedMs = performance.now();
      });
    this.draw = () => {
      this.root.classList.toggle('idle', controls.playing && performance.now() - touchedMs > IDLE_MS);
      setTime(controls.time);
      setSpeed(controls.speed);
      setCamera(controls.camera);
      setPlaying(controls.playing);
      setPercent(Math.round(controls.fraction * 1000) / 10);
    };
  }

  private button(command: ReplayButton): HTMLElement {
    const button = element('button', command === 'play' ? 'play' : '');
    label(button, LABELS[command], REPLAY_ICONS[command]);
    button.addEventListener('click', () => this.controls.run(command));
    // With the focus, it would be pressed again by the key that plays and pauses.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    return button;
  }

  private timeline(): HTMLElement {
    const { controls } = this;
    const marks = controls.marks.map(({ fraction, colour }) => {
      const mark = element('i');
      Object.assign(mark.style, { left: `${100 * fraction}%`, background: colour });
      return mark;
    });
    const timeline = Object.assign(element('div', 'timeline', ...marks), { role: 'slider', tabIndex: 0 });
    timeline.setAttribute('aria-label', 'Timeline');
    const scrub = ({ pointerId, clientX }: PointerEvent): void => {
      const { left, width } = timeline.getBoundingClientRect();
      if (timeline.hasPointerCapture(pointerId)) controls.scrubTo(clamp((clientX - left) / width, 0, 1));
    };
    timeline.addEventListener('pointerdown', (event) => {
      timeline.setPointerCapture(event.pointerId);
      scrub(event);
    });
    timeline.addEventListener('pointermove', scrub);
    timeline.addEventListener('lostpointercapture', () => controls.endScrub());
    return timeline;
  }
}
