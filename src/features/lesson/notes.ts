// What the lesson says of a try that failed.

import { readParry } from '../dojo/coach/button-reading.ts';
import { ARC_NAMES } from '../dojo/coach/reading.ts';
import { readStroke } from '../dojo/coach/stroke-reading.ts';
import type { Miss } from './progress.ts';
import { midSentence, type Terms } from './prompts.ts';
import type { StepId } from './steps.ts';

type Note = readonly [why: string, advice: string];

function aimAdvice(step: StepId, terms: Terms): string {
  if (terms.device === 'vr') {
    if (step === 'thrust') return 'Push straight along the blade.';
    return step === 'chop' ? 'Swing straight down.' : 'Keep the swing level.';
  }
  if (step === 'chop') return 'Let go of every direction first.';
  return `${step === 'thrust' ? terms.forward : terms.sideways} first.`;
}

const OPENINGS = { covered: 'It had that line covered', notLow: 'That was not low', noFeint: 'That was no feint' };

function openingAdvice(step: StepId, terms: Terms): string {
  if (terms.device === 'vr') {
    return step === 'feint' ? 'Wait low, then go high without a pause.' : 'Keep the whole blade below the knees.';
  }
  return step === 'feint' ? 'Change the line while the heavy is held.' : `${terms.back} first.`;
}

export function noteOn({ mistake, attempt, timing }: Miss, step: StepId, terms: Terms): Note {
  if (attempt) {
    const { why, advice } = readStroke(attempt);
    return [why, advice];
  }
  if (timing) {
    const { title, advice } = readParry(timing);
    return [title, advice];
  }
  const vr = terms.device === 'vr';
  switch (mistake) {
    case 'horizontal':
    case 'vertical':
    case 'thrust':
      return [`That was a ${ARC_NAMES[mistake]}`, aimAdvice(step, terms)];
    case 'unsteered':
      return step === 'move'
        ? ['That was no walk', `${terms.walk} this time.`]
        : ['You did not steer', `${terms.forward} all the way.`];
    case 'missed':
      return ['Missed', vr ? 'Step closer, and swing through the dummy.' : 'Face the dummy, from close by.'];
    case 'tooHeavy':
      return ['That was a heavy', vr ? 'Swing shorter, with no wind-up.' : `${terms.light} instead.`];
    case 'notHeavy':
      return ['That was a light', vr ? 'Wait for the glow, then swing wide.' : `${terms.heavy} instead.`];
    case 'struck':
      if (step === 'parry' || step === 'riposte')
        return ['You were hit', vr ? 'Meet its blade, out to your left.' : 'Press a little sooner.'];
      return ['You were hit', vr ? 'Hold it farther left, at shoulder height.' : 'Face the dummy, and guard early.'];
    case 'dodged':
      return ['That was a dodge', 'Stand your ground this time.'];
    case 'parried':
      return ['That was a parry', vr ? 'For a block, keep still.' : 'For a block, guard earlier.'];
    case 'blocked':
      return ['That was a block', vr ? 'Be moving when the blades meet.' : 'Guard at the last moment.'];
    case 'attacked':
      return ['You struck too soon', 'Let the dummy swing first.'];
    case 'late':
      return ['It recovered', 'Strike as soon as you have parried.'];
    case 'covered':
    case 'notLow':
    case 'noFeint':
      return [OPENINGS[mistake], openingAdvice(step, terms)];
    case 'notGrabbed':
      return [
        'That was a blow',
        terms.device === 'vr' ? 'Reach slowly, and squeeze at its body.' : `${terms.grab} instead.`,
      ];
    case 'slipped':
      return ['It slipped away', vr ? 'Swing that arm within a second.' : 'Wait a moment, and grab again.'];
    case 'notThrown':
      return [
        'That was no throw',
        terms.device === 'vr' ? 'Squeeze first, and let go in mid-swing.' : `${terms.holdHand} for longer.`,
      ];
    case 'wide':
      return ['That went wide', vr ? 'It flies where your hand goes fastest.' : 'Face the dummy before you let go.'];
    case 'stillOn':
      return ['Still on the stage', 'A heavy throws much farther.'];
    case 'fell':
      return ['You fell off', 'Mind the edge.'];
    case 'fellShort':
      return ['You fell short', `Jump first. At the top, ${midSentence(terms.dash)}.`];
  }
}
