// Runs on the audio thread. It hands the page its input in blocks of the length that it is given.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new (options: AudioWorkletNodeOptions) => unknown): void;

class Capture extends AudioWorkletProcessor {
  private readonly block: Float32Array;
  private filled = 0;
  private isOpen = true;

  constructor({ processorOptions }: AudioWorkletNodeOptions) {
    super();
    this.block = new Float32Array(processorOptions.frames);
    this.port.onmessage = () => {
      this.isOpen = false;
    };
  }

  process([[samples]]: (Float32Array | undefined)[][]): boolean {
    for (const sample of samples ?? []) {
      this.block[this.filled++] = sample;
      if (this.filled < this.block.length) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return this.isOpen;
  }
}

registerProcessor('capture', Capture);

export {};
