import type { SiteMethod } from '../../ui/method.ts';

export const quality: SiteMethod = {
  id: 'quality',
  files: { inputs: ['data/quality'], verbatim: ['data/quality'] },
  engine: () => import('./engine.ts'),
  views: () => import('./pages/views.ts'),
  templates: () => import('./pages/templates.ts'),
  starters: { quality: 'invented data for that method' },
  commands: {
    quality: async () => (await import('./commands/quality.ts')).addQuality,
  },
};
