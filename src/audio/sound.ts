// What is fetched once sound may begin.
export { MatchAudio } from './hearing.ts';
export { Mixer } from './mixer.ts';
