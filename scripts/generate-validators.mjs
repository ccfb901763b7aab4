// Compiles the JSON Schemas ahead of time, so that neither the command nor the playground has to load Ajv.
import { readFileSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';

const inGrammar = (name) => new URL(`../grammar/${name}`, import.meta.url);

const ajv = new Ajv({
  allErrors: true,
  allowUnionTypes: true,
  messages: false,
  inlineRefs: false,
  keywords: ['x-short', 'x-syntax', 'x-keys', 'x-text', 'x-same-as', 'x-each'],
  code: { source: true, esm: true },
});
const kinds = ['ruleset', 'scenario'];
// Ajv writes parts of a schema into its code, which every command must read. The loader takes its words from the JSON.
const withoutWords = (key, value) => (key === 'description' && typeof value === 'string' ? undefined : value);
for (const kind of kinds)
  ajv.addSchema(JSON.parse(readFileSync(inGrammar(`${kind}.schema.json`), 'utf8'), withoutWords), kind);

const code = standaloneCode(ajv, Object.fromEntries(kinds.map((kind) => [kind, kind])))
  // Ajv copies its list of errors each time that it adds to it, which takes minutes on a large file that is all wrong.
  .replaceAll(/vErrors = vErrors === null \? (\w+\.errors) : vErrors\.concat\(\1\);/g, 'vErrors = gather(vErrors, $1);')
  .concat('function gather(all, more){all ??= [];for (const error of more) all.push(error);return all;}')
  // The rest only shortens the code: nothing reads an error's schema path, or a value's parent.
  .replaceAll(
    /schemaPath:"[^"]*",|,parentData:\w+,parentDataProperty:[^,]+,rootData|, parentData, parentDataProperty, rootData=data/g,
    '',
  )
  .replaceAll(',parentData,parentDataProperty,rootData', '')
  .replaceAll(
    /if\(vErrors === null\)\{vErrors = \[(\w+)\];\}else \{vErrors\.push\(\1\);\}/g,
    '(vErrors ??= []).push($1);',
  );
writeFileSync(inGrammar('validators.generated.js'), code);
writeFileSync(
  inGrammar('validators.generated.d.ts'),
  `import type { ValidateFunction } from 'ajv';\n${kinds.map((kind) => `export const ${kind}: ValidateFunction;\n`).join('')}`,
);
