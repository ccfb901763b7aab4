import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'rolldown';
import manifest from './package.json' with { type: 'json' };
import { licences } from './scripts/licences-plugin.ts';

/** Node starts CommonJS sooner than it does modules. */
const commonJsFolder: Plugin = {
  name: 'commonjs-folder',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** npm marks the command as runnable only when it first links it, and each build writes it anew. */
const runnable: Plugin = { name: 'runnable', writeBundle: ({ dir }) => chmodSync(`${dir}/main.js`, 0o755) };

/** Commander asks for this only to run other programs as subcommands, and Node takes 4 ms to load it. */
const noSubprocesses: Plugin = {
  name: 'no-subprocesses',
  resolveId: (id, importer) => (id === 'node:child_process' && importer?.includes('commander') ? '\0unused' : null),
  load: (id) => (id === '\0unused' ? '' : null),
};

export default defineConfig([
  // The command holds its libraries, since reading their hundreds of files takes longer than a play does.
  {
    input: { main: 'src/cli/main.ts', 'sample-worker': 'src/cli/sample-worker.ts' },
    platform: 'node',
    // Its build for Node looks at the environment for each token, and cannot be trimmed.
    resolve: { alias: { yaml: join(import.meta.dirname, 'node_modules/yaml/browser/index.js') } },
    plugins: [licences(), commonJsFolder, runnable, noSubprocesses],
    output: {
      dir: 'dist/cli',
      format: 'cjs',
      cleanDir: true,
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
    },
  },
  {
    input: { index: 'src/index.ts', editor: 'src/editor/index.ts' },
    platform: 'browser',
    external: new RegExp(`^(${Object.keys(manifest.dependencies).join('|')})(/|$)`),
    plugins: [licences()],
    output: { dir: 'dist/library', cleanDir: true },
  },
]);
