import type { Bot } from '../ai/bot.ts';
import type { BladeColour } from '../content/art.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Intent, Side } from '../sim/intent.ts';
import type { Vec3 } from '../sim/math/vec3.ts';
import type { ObjectPose } from '../sim/objects/object-pose.ts';
import type { Pose } from '../sim/pose/pose.ts';
import type { World } from '../sim/state/world.ts';

/** Who plays a fighter. The simulation itself cannot tell. */
export interface Seat {
  readonly name: string;
  readonly bot: boolean;
  /** They have left an online match, whose results still show them. */
  readonly left?: boolean;
  readonly colour?: BladeColour;
}

/**
 * Fills in the local player's intent for one tick. A frame may hold no tick or several, so it is told how many seconds
 * before the frame's own time this tick falls.
 */
export type IntentSource = (out: Intent, secondsAgo: number) => void;

/** What presentation may read of a match, wherever that match really runs. */
export interface MatchScene {
  /** The latest tick's state. */
  readonly world: World;
  /** By fighter id. */
  readonly seats: readonly Seat[];
  /** The local player's fighter, or `NONE` for someone who only watches. */
  readonly you: number;
  /** By fighter id: the pose to draw on this frame, between two ticks. */
  readonly poses: readonly Pose[];
  /** The same, by object id. */
  readonly objectPoses: readonly ObjectPose[];
  /** How far this frame is from the tick before the latest to the latest, from 0 to 1. */
  readonly blend: number;
  /** What has happened since the frame before. Each event is handed out exactly once. */
  readonly events: readonly GameEvent[];
  /** How far a server's correction moved the local fighter on this frame. `poses` eases it out, but `world` does not. */
  readonly correction: Readonly<Vec3>;
  /** For the debug view. Only a match that runs in the page has them. */
  readonly bots?: readonly Bot[];
}

/** Is told of every state of a match, whatever the frame rate. */
export interface Observer {
  /** The world has been stepped with these intents. */
  stepped(intents: readonly Intent[]): void;
  /** Its host has changed the world between two ticks. */
  amended(): void;
  /** A server has sent this frame. */
  received(frame: Int32Array, events: readonly GameEvent[]): void;
}

/** A match as the page plays it, a frame at a time. */
export interface Session extends MatchScene {
  /** What happened while no frames were drawn, too long ago to show. It comes before `events`, and also only once. */
  readonly missed?: readonly GameEvent[];
  observer?: Observer;
  advance(elapsedSeconds: number, source: IntentSource): void;
  /** Gives the player their weapon hand, and slower opponents if they want them. Only a match in the page can. */
  applyAssists?(mainSide: Side, slowed: boolean): void;
  /** The same for the colour of their trail. */
  wear?(colour: BladeColour | undefined): void;
}
