import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of `src`. Each may import only from those before it. */
const LAYERS = [
  'collections',
  'grid',
  'search',
  'kernels',
  'prepared',
  'queries',
  'graph',
  'navmesh',
  'pool',
  'mazes',
  'formats',
  'check',
  'render',
  'cli',
];
const LAST_CORE_LAYER = LAYERS.indexOf('graph');

function importRules(layer, index) {
  const later = LAYERS.slice(index + 1);
  const patterns = [
    later.length > 0 && {
      regex: `^(\\.\\./)+(${later.join('|')})/`,
      message: `Imports point only backwards along ${LAYERS.join(', ')}.`,
    },
    index <= LAST_CORE_LAYER && { regex: '^[^.]', message: 'The core has no dependencies.' },
    layer !== 'cli' &&
      layer !== 'pool' && { regex: '^node:', message: 'This code also runs in browsers.' },
  ].filter(Boolean);
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

function forbidImports(files, regex, message) {
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

export default defineConfig(
  globalIgnores(['dist/']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'site/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['test/site/**', 'examples/web-worker/**'],
    languageOptions: { globals: globals.browser },
  },
  LAYERS.map(importRules),
  {
    files: ['src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name=/^(Math|Number)$/][property.name=/^[A-Z]/]',
          message: 'Import it from grid/floats.ts, which says why.',
        },
      ],
    },
  },
  forbidImports(['site/**'], '/(src|dist)/', 'The site uses the public entries only.'),
  forbidImports(
    ['site/lessons/**/{reference,checks}.ts'],
    '^floodpath|/(src|dist)/|convert|recording|study',
    'Self-checks share no code with the library.',
  ),
);
