/** What combat makes of a stroke, once wind-up, stamina and cooldowns have had their say. Each outranks the one before. */
export const FORCES = ['none', 'light', 'heavy'] as const;
export type Force = (typeof FORCES)[number];
