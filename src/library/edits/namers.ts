import type { Rules } from '../../language/check/model/rules.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';
import type { Draft } from './draft.ts';
import { everyScalar } from './merged.ts';
import { write, writtenOut } from './rewrite.ts';

// The rules that wait on an action by name: `doing`, `interrupt`, a limit that resets after it and a trigger after it.
// A copy of a rest is still a rest, so they name the copy too, for as long as it is there.

function reword(rules: Rules, draft: Draft, action: string, change: (text: string, path: RulePath) => string): void {
  for (const [path, scalar] of everyScalar(rules)) {
    if (!scalar.syntax || typeof scalar.syntax !== 'object') continue;
    const text = writtenOut(scalar, path);
    const changed = text.includes(action) ? change(text, path) : text;
    if (changed !== text) write(rules, draft, path, changed);
  }
}

function relist(rules: Rules, draft: Draft, action: string, change: (names: string[]) => string[]): void {
  for (const { name, event } of rules.document.triggers.values()) {
    const names = event.kind === 'after' ? event.subjects.map(({ text }) => text) : [];
    const changed = names.includes(action) ? change(names) : [];
    if (changed.length === 0) continue;
    const { layers, baseGame } = rules.document;
    const inherited = layers.length === 2 ? baseGame!().triggers.get(name)?.event : undefined;
    const isInherited =
      inherited?.kind === 'after' && String(inherited.subjects.map(({ text }) => text)) === String(changed);
    draft.put(['triggers', name, 'after'], isInherited ? undefined : changed.length > 1 ? changed : changed[0]);
  }
}

const isReset = (path: RulePath): boolean => path[0] === 'limits' && path[2] === 'resets';
const doing = (action: string): string => String.raw`\bdoing\(\s*${action}\s*,([^()]*)\)`;
const interrupting = (action: string): RegExp =>
  new RegExp(`^( *(?:if .* then )?interrupt )${action}( (?!.* else ).*)$`, 'gm');

export function nameCopyToo(rules: Rules, draft: Draft, original: string, copy: string): void {
  relist(rules, draft, original, (names) => [...names, copy]);
  reword(rules, draft, original, (text, path) => {
    if (isReset(path))
      return text.startsWith('after') && text.split(/[\s,]+/).includes(original) ? `${text.trim()} or ${copy}` : text;
    return text
      .replace(new RegExp(doing(original), 'g'), `($& or doing(${copy},$1))`)
      .replace(interrupting(original), `$&\n$1${copy}$2`);
  });
}

export function stopNaming(rules: Rules, draft: Draft, gone: string): void {
  relist(rules, draft, gone, (names) => names.filter((name) => name !== gone));
  reword(rules, draft, gone, (text, path) => {
    if (path[0] === 'actions' && path[1] === gone) return text;
    if (isReset(path)) return text.replace(new RegExp(` or ${gone}(?!\\S)|(?<= )${gone} or `), '');
    return text
      .replace(new RegExp(` or ${doing(gone)}`, 'g'), '')
      .replace(/(?<!\w)\((doing\([^()]*\))\)/g, '$1')
      .replace(new RegExp(`\n${interrupting(gone).source.slice(1)}`, 'gm'), '');
  });
}
