import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import { tsImport } from 'tsx/esm/api';
import typescript from 'typescript-eslint';

const { rules } = await tsImport('./scripts/lint/architecture.ts', import.meta.url);

/** The parts of a method that gather evidence. All others are held to the two rules of purity below. */
const GATHERING = [
  'src/methods/*/{commands,importers,client}/**',
  'src/methods/lab/{harness,rating,manual,media}/**',
];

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
  {
    files: ['src/**/*.{ts,astro}'],
    plugins: { architecture: { rules } },
    rules: { 'architecture/layers': 'error', 'architecture/no-circle': 'error' },
  },
  {
    files: ['src/{base,stats,core,ui}/**/*.{ts,astro}'],
    rules: { 'architecture/no-method-name': 'error' },
  },
  {
    files: ['src/{stats,core,ui,methods}/**/*.{ts,astro}'],
    ignores: [...GATHERING, 'src/ui/{terminal,client}/**', 'src/core/ledger/publish.ts'],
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
  {
    files: ['src/{stats,core/board,methods}/**/*.{ts,astro}'],
    ignores: [...GATHERING, 'src/methods/*/{evidence,ledger}/**', 'src/methods/*/index.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(node:)?(fs|child_process|os)\\b|/affiliate',
              message: 'Scoring reads no file and no affiliate data.',
            },
          ],
        },
      ],
    },
  },
);
