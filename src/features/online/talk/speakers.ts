import type { Buses } from '../../../audio/buses.ts';
import { FULL_VOLUME_METRES } from '../../../audio/channels.ts';
import type { Soundscape } from '../../../audio/soundscape.ts';
import { PACKET_SECONDS, type VoicePacket } from '../../../net/wire/voice-wire.ts';
import { copy, distance, type Vec3, vec3 } from '../../../sim/math/vec3.ts';

/** Speech starts this late, so that uneven packets still join up. What would wait longer than the most is dropped. */
const BUFFER_SECONDS = { usual: 0.1, most: 0.5 };
/** After a silence this long, any sequence number is taken, since the speaker's page may be a new one. */
const NEW_STREAM_SECONDS = 1;
/** A voice fades less with distance than a blow does, so that it carries across an arena. */
const ROLLOFF = 0.3;
const UNHEARD_METRES = 0.08;
/** A page that cannot keep up skips speech, and does not fall behind it. */
const MAX_QUEUED_PACKETS = 25;

/** Decodes and plays one member's voice. */
class Speaker {
  private readonly buses: Buses;
  private readonly context: BaseAudioContext;
  private readonly input: GainNode;
  private readonly panner: PannerNode;
  private readonly position = vec3();
  private decoder: AudioDecoder | null = null;
  private isPlaced = false;
  private sequence = 0;
  private heardSeconds = Number.NEGATIVE_INFINITY;
  /** When what has been scheduled ends. */
  private endSeconds = 0;
  private timestamp = 0;

  constructor(buses: Buses) {
    this.buses = buses;
    this.context = buses.voices.context;
    this.input = new GainNode(this.context);
    this.panner = new PannerNode(this.context, { refDistance: FULL_VOLUME_METRES, rolloffFactor: ROLLOFF });
    this.panner.connect(buses.voices);
    this.input.connect(buses.voices);
  }

  take({ sequence, opus }: VoicePacket): void {
    const { currentTime, state } = this.context;
    const isNew = currentTime - this.heardSeconds > NEW_STREAM_SECONDS;
    const missed = isNew ? 0 : (sequence - this.sequence - 1) & 0xffff;
    // A packet that was overtaken or repeated comes out as a great many missed.
    if (state !== 'running' || missed >= 0x8000) return;
    this.sequence = sequence;
    this.heardSeconds = currentTime;
    this.endSeconds = Math.min(this.endSeconds + missed * PACKET_SECONDS, currentTime + BUFFER_SECONDS.most);
    // Bytes that are not Opus close a decoder.
    if (this.decoder?.state !== 'configured') {
      this.decoder = new AudioDecoder({ output: (audio) => this.play(audio), error: () => {} });
      this.decoder.configure({ codec: 'opus', sampleRate: 48_000, numberOfChannels: 1 });
    }
    if (this.decoder.decodeQueueSize > MAX_QUEUED_PACKETS) return;
    this.timestamp += PACKET_SECONDS * 1e6;
    this.decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp: this.timestamp, data: opus }));
  }

  /** Someone with no head in the arena is heard from no direction. */
  placeAt(head: Vec3 | null): void {
    const { panner, input, buses } = this;
    if (this.isPlaced !== (head !== null)) {
      this.isPlaced = head !== null;
      input.disconnect();
      input.connect(head ? panner : buses.voices);
    }
    if (panner.panningModel !== buses.panningModel) panner.panningModel = buses.panningModel;
    if (!head || distance(head, this.position) < UNHEARD_METRES) return;
    copy(this.position, head);
    panner.setPosition(head.x, head.y, head.z);
  }

  /** What has been scheduled is cut off too. */
  close(): void {
    this.input.disconnect();
    this.panner.disconnect();
    if (this.decoder?.state === 'configured') this.decoder.close();
  }

  private play(audio: AudioData): void {
    const { context } = this;
    const buffer = new AudioBuffer({ length: audio.numberOfFrames, sampleRate: audio.sampleRate });
    audio.copyTo(buffer.getChannelData(0), { planeIndex: 0, format: 'f32-planar' });
    audio.close();
    const { currentTime } = context;
    if (this.endSeconds < currentTime) {
      this.endSeconds = Math.round((currentTime + BUFFER_SECONDS.usual) * context.sampleRate) / context.sampleRate;
    }
    if (this.endSeconds > currentTime + BUFFER_SECONDS.most) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.input);
    source.start(this.endSeconds);
    this.endSeconds += buffer.duration;
  }
}

/** The voices that the player hears, by member id. */
export class Speakers {
  private readonly audio: Soundscape;
  private readonly speakers = new Map<number, Speaker>();

  constructor(audio: Soundscape) {
    this.audio = audio;
  }

  take(packet: VoicePacket): void {
    const { buses } = this.audio;
    if (!buses) return;
    const speaker = this.speakers.get(packet.speaker) ?? new Speaker(buses);
    this.speakers.set(packet.speaker, speaker);
    speaker.take(packet);
  }

  update(headOf: (id: number) => Vec3 | null): void {
    for (const [id, speaker] of this.speakers) speaker.placeAt(headOf(id));
  }

  keepOnly(ids: readonly number[]): void {
    for (const [id, speaker] of this.speakers) {
      if (ids.includes(id)) continue;
      speaker.close();
      this.speakers.delete(id);
    }
  }
}
