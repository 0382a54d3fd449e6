import type { Templates } from '../../../ui/render/templates.ts';
import QualityPage from './templates/QualityPage.astro';
import QualityStanding from './templates/QualityStanding.astro';

export const templates: Templates = {
  url: import.meta.url,
  layouts: { 'quality-page': QualityPage, 'quality-standing': QualityStanding },
};
