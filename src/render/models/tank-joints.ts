/** Each axle, and the key that winds it up, is modelled about its own middle. */
export const AXLES = { heightMetres: 0.38, radiusMetres: 0.27, backMetres: [-0.6, 0, 0.6] } as const;
export const KEY = { heightMetres: 0.68, backMetres: 1.05 } as const;
