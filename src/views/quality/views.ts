import type { MethodViews, StandingSection } from '../method.ts';

/** Each kind starts with "quality-". */
export interface QualityBodies {
  'quality-job': object;
}

export interface QualityStandingView {
  method: 'quality';
}

export const qualityViews = {} as MethodViews<'quality'>;

export const qualitySection: StandingSection<'quality', QualityStandingView> = () => ({ method: 'quality' });
