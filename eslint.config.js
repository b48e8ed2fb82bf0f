import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: view → controller → model → core. */
function mayNotImport(files, group, message) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] } };
}

/** Only patterns and engines know how cells are stored. The rest has `Pattern`, and the formats `pattern/nodes`. */
const FOREST = [
  { regex: '/pattern/(forest|node-store|recurrence|reframe|tree)$' },
  { regex: '/pattern/(pattern|render)$', importNames: ['copyInto', 'forestOf', 'patternFromTree', 'renderTree'] },
].map((pattern) => ({ ...pattern, message: 'The forest is for core/pattern and core/engine alone.' }));

/** Each folder of the core may import only from those before it. */
const CORE_FOLDERS = [
  'pattern',
  'rules',
  'engine',
  'history',
  'editing',
  'script',
  'display',
  'analysis',
  'formats',
  'library',
  'checking',
  'search',
  'building',
  'solving',
  'challenges',
];
const CORE_ORDER = CORE_FOLDERS.slice(0, -1).map((folder, index) => ({
  target: `src/app/core/${folder}`,
  from: CORE_FOLDERS.slice(index + 1).map((later) => `src/app/core/${later}`),
  message: 'Imports point one way inside the core too: see CORE_FOLDERS in eslint.config.js.',
}));

/** One idea to a line. */
const COMPRESSED = [
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
    message: 'Declare each variable by itself.',
  },
  {
    selector: 'SpreadElement > :matches(ArrayExpression, ObjectExpression).argument',
    message: 'List the items themselves, and let Prettier lay them out.',
  },
];

export default defineConfig(
  { ignores: ['dist', '.angular', 'coverage', 'test-results'] },
  {
    files: ['**/*.{js,mjs,cjs,ts}'],
    rules: { 'no-nested-ternary': 'error', 'no-restricted-syntax': ['error', ...COMPRESSED] },
  },
  { files: ['**/*.{js,mjs,cjs}'], extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    extends: [js.configs.recommended, typescript.configs.recommended, typescript.configs.stylistic],
    rules: { eqeqeq: 'error' },
  },
  // AssemblyScript has no iterators.
  { files: ['assembly/**/*.ts'], rules: { '@typescript-eslint/prefer-for-of': 'off' } },
  {
    files: ['**/*.ts'],
    ignores: ['**/*.spec.ts', 'e2e/**', 'src/testing/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/app/{model,controller,view}/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: { 'no-console': 'error' },
  },
  {
    files: ['src/app/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  mayNotImport(
    ['src/app/{core,player,embed}/**/*.ts', 'cli/**/*.ts'],
    ['@angular/*', 'rxjs', '**/model/**', '**/controller/**', '**/view/**'],
    'The core, the player, the element and the command are plain TypeScript.',
  ),
  mayNotImport(['src/app/model/**/*.ts'], ['**/controller/**', '**/view/**'], 'The model knows only the core.'),
  mayNotImport(['src/app/controller/**/*.ts'], ['**/view/**'], 'The controller reaches the view through tokens.'),
  {
    files: ['**/*.ts'],
    ignores: ['src/app/core/{pattern,engine}/**'],
    // This twin of the rule above is set apart from it, so that both hold for one file.
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: FOREST }] },
  },
  {
    files: ['**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: { 'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }] },
  },
  {
    files: ['src/app/core/**/*.ts'],
    ignores: ['**/*.spec.ts'],
    rules: { 'import-x/no-restricted-paths': ['error', { zones: CORE_ORDER }] },
  },
  {
    // These read what users give them, and a slow expression can take minutes on one long line.
    files: ['src/app/**/*.ts', 'cli/**/*.ts'],
    ignores: ['**/*.spec.ts'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
    },
  },
  {
    files: ['src/app/core/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer'] },
  },
);
