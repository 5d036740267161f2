// The entry of the lazy download.
export { openMicrophone } from './microphone.ts';
export { Speakers } from './speakers.ts';
