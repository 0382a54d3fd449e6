import type { MethodViews, StandingSection } from '../method.ts';

/** Each kind starts with "radar-". */
export interface RadarBodies {
  'radar-job': object;
}

export interface RadarStandingView {
  method: 'radar';
}

export const radarViews = {} as MethodViews<'radar'>;

export const radarSection: StandingSection<'radar', RadarStandingView> = () => ({ method: 'radar' });
