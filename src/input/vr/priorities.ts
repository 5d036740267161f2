// Which vibration cuts another short, from the least to the most.
export const TEXTURE = 0;
export const CUE = 1;
export const CONTACT = 2;
export const BLOW = 3;
