import { defineConfig } from 'vite';
import { licences } from '../scripts/licences-plugin.ts';
import { trimMonaco } from './monaco-trimming.ts';

/** The font, and the packages of which Monaco holds copies. */
const UNSEEN = ['@fontsource-variable/inter', 'dompurify', 'marked'].map(
  (name) => `${import.meta.dirname}/../node_modules/${name}`,
);

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  plugins: [trimMonaco, licences('licenses.txt', UNSEEN)],
  // The server knows workers by this folder, and gives them a content security policy of their own.
  worker: {
    format: 'es',
    plugins: () => [licences('workers/licenses.txt')],
    rolldownOptions: { output: { entryFileNames: 'workers/[name]-[hash].js' } },
  },
  build: {
    outDir: '../dist/playground',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
});
