import type { Soundscape } from '../../../audio/soundscape.ts';
import { MAX_PACKET_BYTES, PACKET_SECONDS, VOICE_BITS_PER_SECOND } from '../../../net/wire/voice-wire.ts';
import captureUrl from './capture.worklet.ts?worker&url';

/** Nothing is sent while the level stays under this, which is -46 dB, once the end of a word has had time to fade. */
const GATE = { level: 0.005, holdBlocks: 12 };

const CONSTRAINTS = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };

const FAILURES: Readonly<Record<string, string>> = {
  NotAllowedError: "The microphone is not allowed. Allow it in the browser's settings for this site, outside VR.",
  NotFoundError: 'No microphone was found.',
};
const FAILED = 'The microphone could not be used.';

export interface Microphone {
  /** Lets go of the device, so that the browser's own sign of it goes out too. */
  close(): void;
}

interface MicrophoneListener {
  onPacket(opus: Uint8Array): void;
  /** With a sentence for the player. */
  onFailed(reason: string): void;
}

const levelOf = (block: Float32Array): number =>
  Math.sqrt(block.reduce((sum, sample) => sum + sample * sample, 0) / block.length);

function createEncoder(sampleRate: number, { onPacket, onFailed }: MicrophoneListener): AudioEncoder {
  const encoder = new AudioEncoder({
    output(chunk) {
      const opus = new Uint8Array(chunk.byteLength);
      chunk.copyTo(opus);
      if (opus.length > 0 && opus.length <= MAX_PACKET_BYTES) onPacket(opus);
    },
    error: () => onFailed(FAILED),
  });
  encoder.configure({
    codec: 'opus',
    sampleRate,
    numberOfChannels: 1,
    bitrate: VOICE_BITS_PER_SECOND,
    // The sizes of packets at a variable rate give away something of the words.
    bitrateMode: 'constant',
    opus: { frameDuration: PACKET_SECONDS * 1e6 },
  });
  return encoder;
}

/** Returns a function that is given each block in turn. A word's first block is often quiet, so that one is sent too. */
function gated(encoder: AudioEncoder, sampleRate: number): (block: Float32Array<ArrayBuffer>) => void {
  let heldBack: Float32Array<ArrayBuffer> | null = null;
  let openBlocks = 0;
  let timestamp = 0;
  function encode(data: Float32Array<ArrayBuffer>): void {
    const format = { format: 'f32-planar', sampleRate, numberOfChannels: 1 } as const;
    const audio = new AudioData({ ...format, numberOfFrames: data.length, timestamp, data });
    timestamp += PACKET_SECONDS * 1e6;
    if (encoder.state === 'configured') encoder.encode(audio);
    audio.close();
  }
  return (block) => {
    openBlocks = levelOf(block) > GATE.level ? GATE.holdBlocks : openBlocks - 1;
    if (openBlocks > 0) for (const each of heldBack ? [heldBack, block] : [block]) encode(each);
    heldBack = openBlocks > 0 ? null : block;
  };
}

/** Asks the browser for the microphone. Null, after `onFailed`, if it cannot be had. */
export async function openMicrophone(audio: Soundscape, listener: MicrophoneListener): Promise<Microphone | null> {
  const undo = [audio.holdForRecording()];
  const close = (): void => {
    for (const step of undo.splice(0)) step();
  };
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: CONSTRAINTS });
    for (const track of stream.getTracks()) {
      undo.push(() => track.stop());
      track.onended = () => listener.onFailed('The microphone was disconnected.');
    }
    const context = audio.wake();
    if (!context) throw new Error('the browser has no sound');
    await context.audioWorklet.addModule(captureUrl);
    const { sampleRate } = context;
    const encoder = createEncoder(sampleRate, listener);
    undo.push(() => encoder.state !== 'closed' && encoder.close());
    const capture = new AudioWorkletNode(context, 'capture', {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: 'explicit',
      processorOptions: { frames: Math.round(sampleRate * PACKET_SECONDS) },
    });
    const take = gated(encoder, sampleRate);
    capture.port.onmessage = ({ data }) => take(data);
    const source = context.createMediaStreamSource(stream);
    source.connect(capture);
    undo.push(() => {
      source.disconnect();
      capture.port.postMessage('close');
    });
    return { close };
  } catch (error) {
    close();
    listener.onFailed(FAILURES[(error as Error).name] ?? FAILED);
    return null;
  }
}
