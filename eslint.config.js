import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The folders of `src/`. Each may import from those in earlier rows, and from no others. */
const LAYERS = [
  ['stats'],
  ['dataset'],
  ['store'],
  ['scoring'],
  ['ledger'],
  ['llm'],
  ['harness', 'importers', 'media', 'monitor'],
  ['radar', 'rating'],
  ['manual', 'quality'],
  ['due', 'views'],
  ['client', 'components'],
  ['layouts'],
  ['pages'],
  ['site'],
  ['cli', 'library'],
];

const PURE = {
  regex: '^node:(fs|child_process|os)|/affiliate',
  message: 'Scoring reads no file and no affiliate data.',
};

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    const barred = LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    const later = { regex: `^(\\.\\./)+(${barred.join('|')})/`, message: 'Imports point to earlier layers.' };
    return {
      files: [`src/${folder}/**`],
      rules: {
        'no-restricted-imports': ['error', { patterns: folder === 'scoring' ? [later, PURE] : [later] }],
      },
    };
  }),
);

export default defineConfig(
  { ignores: ['lib', 'dist', '.astro', '.ledgerboard-*', '**/lab/assets'] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    files: ['src/**', 'scripts/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      'no-restricted-properties': [
        'error',
        { property: 'localeCompare', message: 'Output must not depend on the locale. Use compareText.' },
      ],
    },
  },
  layerRules,
  {
    files: ['src/{stats,store,scoring,views,components,layouts,pages}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'NewExpression[callee.name="Date"][arguments.length=0], MemberExpression[property.name=/^(now|random)$/], ImportSpecifier[imported.name="today"]',
          message: 'The same commit gives the same bytes: no clock and no chance.',
        },
      ],
    },
  },
);
