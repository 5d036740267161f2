// Puts into words what only sound would tell. The count, a wave and being winded have banners for everyone.

import type { MatchScene } from '../../match/session.ts';
import { isUnblockable } from '../../render/traits.ts';
import type { GameEvent } from '../../sim/events.ts';
import { MOODS, type Mood } from '../../sim/intent.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { distance } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { type Head, radiansLeftOf } from './head.ts';
import type { Message } from './hud.ts';

interface Caption {
  readonly text: string;
  /** A caption is not replaced by a lesser one, nor by its equal until it has been read. */
  readonly rank: number;
  /** Whose sound it is, or `NONE` for one that is all around. */
  readonly from: number;
}

const SHOWN_SECONDS = 1.6;
const READ_SECONDS = 0.7;
const IN_VIEW_RADIANS = 35 * DEGREE;
const BEHIND_RADIANS = 135 * DEGREE;
const EARSHOT_METRES = { blade: 4.5, cast: 16 };
const RANKS = { news: 0, warning: 1, attack: 2 };

const CRIES: Record<Mood, string | null> = {
  steady: null,
  unaware: null,
  warCry: 'War cry',
  wavering: 'Whimper',
  fleeing: 'Fleeing',
};

function threatIn({ kind, attacker, detail, heavy }: GameEvent, { world, you }: MatchScene): string | null {
  const self = world.fighters[you];
  const other = world.fighters[attacker];
  if (!self || !other || other.team === self.team) return null;
  const metres = distance(self.position, other.position);
  if (kind === 'windUp') return metres > EARSHOT_METRES.blade ? null : heavy ? 'Heavy attack' : 'Attack';
  const ability = world.content.abilities[detail];
  const carries = other.status === 'ride' || isUnblockable(world.content, ability);
  return carries || metres <= EARSHOT_METRES.cast ? ability.name : null;
}

function captionFor(event: GameEvent, scene: MatchScene): Caption | null {
  const { kind, attacker, target, detail } = event;
  const news = (text: string | null): Caption | null =>
    text && target !== scene.you ? { text, rank: RANKS.news, from: target } : null;
  switch (kind) {
    case 'windUp':
    case 'cast': {
      const text = threatIn(event, scene);
      return text ? { text, rank: RANKS.attack, from: attacker } : null;
    }
    case 'tremor':
      return { text: 'The ground rumbles', rank: RANKS.warning, from: NONE };
    case 'crumble':
      return { text: 'The ground falls', rank: RANKS.warning, from: NONE };
    case 'mood':
      return news(CRIES[MOODS[detail]]);
    case 'ko':
      return news(event.heavy ? null : 'Knockout');
    case 'respawn':
      return news('Arrival');
    case 'down':
      return news('Ally down');
    case 'wreck':
      return news('Wreck');
    default:
      return null;
  }
}

/** `radians` is to the left of straight ahead. */
function pointed(text: string, radians: number): string {
  if (Math.abs(radians) > BEHIND_RADIANS) return `${text}, behind`;
  return radians > 0 ? `« ${text}` : `${text} »`;
}

export class SoundCues {
  private message: Message | null = null;
  private rank = 0;
  private ageSeconds = 0;
  private serial = 0;

  update(scene: MatchScene, listener: Head, elapsedSeconds: number): Message | null {
    this.ageSeconds += elapsedSeconds;
    if (this.ageSeconds >= SHOWN_SECONDS) this.message = null;
    for (const event of scene.events) {
      const caption = captionFor(event, scene);
      if (!caption || !this.givesWayTo(caption)) continue;
      let { text } = caption;
      if (caption.from !== NONE) {
        const position = event.kind === 'ko' ? event.point : scene.world.fighters[caption.from].position;
        const radians = radiansLeftOf(listener, position);
        if (Math.abs(radians) < IN_VIEW_RADIANS) continue;
        text = pointed(text, radians);
      }
      this.message = { serial: ++this.serial, text, tone: caption.rank === RANKS.news ? 'plain' : 'bad' };
      this.rank = caption.rank;
      this.ageSeconds = 0;
    }
    return this.message;
  }

  private givesWayTo({ rank }: Caption): boolean {
    return !this.message || rank > this.rank || (rank === this.rank && this.ageSeconds >= READ_SECONDS);
  }
}
