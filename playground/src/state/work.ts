import { batch, computed, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Source } from '../../../src/index.ts';
import { typingPauseMs } from '../../settings.json';
import { differsInWork, isSamePlace, NEW_WORKSPACE, type Question, type Workspace } from '../storage/workspace.ts';
import { dismissAll, notify } from './notices.ts';

// The one state, and the only ways to change it. Each change to the work can be undone.

export const workspace = signal(NEW_WORKSPACE);
export const files = computed(() => workspace.value.files);
export const view = computed(() => workspace.value.view);
export const seed = computed(() => workspace.value.seed);
export const tableSteps = computed(() => workspace.value.table);
export const choices = computed(() => workspace.value.choices);

/** The workspace as it stood when typing last paused. */
export const question = signal<Question>(NEW_WORKSPACE);

/** Counts the workspaces opened, so that nothing shown for one lingers into the next. 0 before the first. */
export const opening = signal(0);

/** The workspace on the other side of a change. `what` completes "Undo …". */
interface Turn {
  readonly what: string;
  readonly workspace: Workspace;
}

const MOST_UNDONE = 200;

/** The nearest is last. */
export const past = signal<readonly Turn[]>([]);
export const future = signal<readonly Turn[]>([]);

let pause: number | undefined;
/** A run of typing in one file is one change. `furthest` is where it stood before the editor began to take it back. */
let run: { readonly path: string; furthest: Workspace } | undefined;

/** Within a run the editor undoes word by word. Beyond it, there is only the history here. */
export const isTypingIn = (path: string | undefined): boolean => run !== undefined && run.path === path;

export function replaceWorkspace(next: Workspace): void {
  batch(() => {
    past.value = future.value = [];
    run = undefined;
    opening.value++;
    dismissAll();
    become({ ...next, files: next.files.map(tidied) });
  });
}

/** Monaco counts offsets as if there were no byte order mark and one kind of line end. */
export function tidied({ path, text }: Source): Source {
  return { path, text: text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') };
}

export function change(changes: Partial<Workspace>, what = 'the last change'): void {
  const next = { ...workspace.peek(), ...changes };
  batch(() => {
    if (differsInWork(next, workspace.peek())) remember(what);
    become(next);
  });
}

/** For a change that takes work out of sight: it says so, and offers the way back until the next change. */
export function changeAndTell(changes: Partial<Workspace>, what: string, news: string): void {
  change(changes, what);
  notify('news', news, { label: 'Undo that', act: undo });
}

export function typeInto(path: string, text: string, isUndoing = false): void {
  const differs = (file: Source): boolean => file.path === path && file.text !== text;
  if (!files.value.some(differs)) return;
  if (isUndoing && isTypingIn(path) && !past.value.at(-1)!.workspace.files.some(differs)) {
    travel(past, future, run!.furthest);
    return;
  }
  batch(() => {
    if (!isTypingIn(path)) remember(`typing in ${path}`);
    workspace.value = {
      ...workspace.value,
      files: files.value.map((file) => (file.path === path ? { path, text } : file)),
    };
  });
  if (!isUndoing || !isTypingIn(path)) run = { path, furthest: workspace.value };
  clearTimeout(pause);
  pause = setTimeout(settle, typingPauseMs);
}

export function choose(changes: Workspace['choices']): void {
  change({ choices: { ...choices.peek(), ...changes } });
}

/** In place of `useState`, for what a view is set to. The key begins with the view's name. */
export function useChoice(key: string): [string | undefined, (value: string) => void] {
  return [useMemo(() => computed(() => choices.value[key]), [key]).value, (value) => choose({ [key]: value })];
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

function travel(from: typeof past, to: typeof past, left = workspace.value): void {
  const [turn, now] = [from.value.at(-1), workspace.value];
  if (!turn) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { what: turn.what, workspace: left }];
    run = undefined;
    dismissAll();
    const { view, seed, choices } = now;
    become({ ...turn.workspace, view, seed, ...(isSamePlace(now, turn.workspace) && { choices }) });
  });
}

function remember(what: string): void {
  past.value = [...past.value.slice(1 - MOST_UNDONE), { what, workspace: workspace.peek() }];
  future.value = [];
  run = undefined;
  dismissAll();
}

function become(next: Workspace): void {
  workspace.value = next;
  settle();
}

function settle(): void {
  clearTimeout(pause);
  const { files, scenario, scenarioIndex, houseRules, set } = workspace.peek();
  const next: Question = { files, scenario, scenarioIndex, houseRules, set };
  const parts = Object.keys(next) as (keyof Question)[];
  if (parts.some((part) => next[part] !== question.peek()[part])) question.value = next;
}
