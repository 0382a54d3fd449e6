import type { Templates } from '../../../ui/render/templates.ts';
import RadarJob from './templates/RadarJob.astro';
import RadarMethodology from './templates/RadarMethodology.astro';
import RadarStanding from './templates/RadarStanding.astro';

export const templates: Templates = {
  url: import.meta.url,
  layouts: { 'radar-job': RadarJob, 'radar-methodology': RadarMethodology, 'radar-standing': RadarStanding },
};
