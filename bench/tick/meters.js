import { Session } from 'node:inspector/promises';
import { median } from '../../src/sim/math/scalar.ts';
import { FIGHT_TICKS } from './fights.js';

const PASSES = 3;
const STRETCH_TICKS = 200;
const GROWTH_PASSES = 6;
const TURN_TICKS = 30;

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeStretch(subject, ticks) {
  const began = processorMs();
  for (let tick = 0; tick < ticks; tick++) subject.tick();
  return processorMs() - began;
}

/** By stretch, and then by subject. */
function timePass(subjects) {
  for (const subject of subjects) subject.rewind();
  return Array.from({ length: FIGHT_TICKS / STRETCH_TICKS }, () =>
    subjects.map((subject) => timeStretch(subject, STRETCH_TICKS)),
  );
}

/**
 * The mean processor time of a tick of each subject. They take turns a stretch at a time, and each stretch counts at its
 * median over the passes, so that whatever else the machine does falls on all alike.
 */
export function microsecondsOf(...subjects) {
  const passes = Array.from({ length: PASSES }, () => timePass(subjects));
  return subjects.map((_, which) => {
    const stretches = passes[0].map((_, at) => median(passes.map((pass) => pass[at][which])));
    return (1000 * stretches.reduce((sum, ms) => sum + ms)) / FIGHT_TICKS;
  });
}

/**
 * How many times as long a tick of the `large` fight takes as one of the `small`, which has a tenth of its fighters. They
 * take turns of equal work, some 50 ms long, since the machine's speed changes from one second to the next.
 */
export function growthOf(small, large) {
  const ms = { small: 0, large: 0 };
  for (let played = 0; played < GROWTH_PASSES * FIGHT_TICKS; played += TURN_TICKS) {
    if (played % FIGHT_TICKS === 0) large.rewind();
    if ((10 * played) % FIGHT_TICKS === 0) small.rewind();
    ms.small += timeStretch(small, 10 * TURN_TICKS);
    ms.large += timeStretch(large, TURN_TICKS);
  }
  return (10 * ms.large) / ms.small;
}

/** A sample belongs to the system whose entry is innermost on its stack. */
const SYSTEMS = {
  perception: ['survey', 'perceive', 'remember'],
  'permits and choice': ['think', 'choosePlan'],
  'conduct and navigation': ['intend'],
  actions: ['stepFighter'],
  movement: ['travel', 'face', 'touchZones', 'touchFields', 'followHead'],
  poses: ['animate', 'recordPose'],
  combat: [
    'indexMotions',
    'findContacts',
    'findEffectContacts',
    'findDefences',
    'settleHits',
    'ageEffects',
    'wieldWeapons',
  ],
  'rounding and referee': ['step'],
};

const systemEnteredAt = (name) => Object.keys(SYSTEMS).find((system) => SYSTEMS[system].includes(name));

/** Each system's fraction of a tick, by V8's sampling profiler. Timers in the simulation would cost more than some do. */
export async function fractionsOf(fight, passes) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: 200 });
  await session.post('Profiler.start');
  for (let pass = 0; pass < passes; pass++) timePass([fight]);
  const { nodes } = (await session.post('Profiler.stop')).profile;
  session.disconnect();

  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = Object.fromEntries(Object.keys(SYSTEMS).map((system) => [system, 0]));
  const count = ({ callFrame, hitCount, children = [] }, outer) => {
    const system = systemEnteredAt(callFrame.functionName.replace(/\$\d+$/, '')) ?? outer;
    if (system) samples[system] += hitCount;
    for (const id of children) count(byId.get(id), system);
  };
  count(nodes[0]);
  const total = Object.values(samples).reduce((sum, each) => sum + each);
  return Object.entries(samples).map(([system, each]) => [system, each / total]);
}
