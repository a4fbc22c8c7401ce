import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['target', 'gen', 'lab-data', 'ui/dist*', 'ui/src/generated']),
  js.configs.recommended,
  typescript.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    rules: {
      eqeqeq: 'error',
      // Japanese text and notation use the full-width space.
      'no-irregular-whitespace': ['error', { skipTemplates: true, skipRegExps: true }],
    },
  },
  {
    // The invite page runs these in a plain browser.
    files: ['ui/src/{kit,i18n,board,table,sound,invite}/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['@tauri-apps/*', '**/shell/*'] }],
    },
  },
);
