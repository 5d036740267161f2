/** Runs in the page. `rig.listen()` gives the energy that has reached each ear since the last call. */
export function listenIn(rig) {
  const { connect } = AudioNode.prototype;
  let energy = [0, 0];
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) {
      const tap = this.context.createScriptProcessor(4096, 2, 2);
      tap.onaudioprocess = ({ inputBuffer }) => {
        for (const ear of [0, 1]) for (const sample of inputBuffer.getChannelData(ear)) energy[ear] += sample * sample;
      };
      connect.call(connect.call(this, tap), to);
    }
    return connect.call(this, to, ...rest);
  };
  rig.listen = () => {
    const [left, right] = energy;
    energy = [0, 0];
    return { left, right };
  };

  const { getUserMedia } = MediaDevices.prototype;
  rig.microphones = [];
  MediaDevices.prototype.getUserMedia = async function (wish) {
    const stream = await getUserMedia.call(this, wish);
    rig.microphones.push(...stream.getTracks());
    return stream;
  };
}
