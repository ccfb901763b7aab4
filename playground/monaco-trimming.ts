import type { Plugin } from 'vite';

/** Monaco's core imports these whatever features are chosen. Each serves an option or a call that the playground never uses. */
const UNUSED: Readonly<Record<string, string>> = {
  'diffEditorWidget.js': 'DiffEditorWidget',
  'multiDiffEditorWidget.js': 'MultiDiffEditorWidget',
  'linesDiffComputers.js': 'linesDiffComputers',
  'standaloneQuickInputService.js': 'StandaloneQuickInputService',
  'hoverColorPickerParticipant.js': 'ColorHover HoverColorPickerParticipant',
  'inlayHintsHover.js': 'InlayHintsHover',
  'monarchCompile.js': 'compile',
  'monarchLexer.js': 'MonarchTokenizer',
  'treeSitterSyntaxTokenBackend.js': 'TreeSitterSyntaxTokenBackend',
  'viewGpuContext.js': 'ViewGpuContext',
  'viewLinesGpu.js': 'ViewLinesGpu',
  'rulersGpu.js': 'RulersGpu',
};

/** Puts an empty class in the place of each name that they export. */
export const trimMonaco: Plugin = {
  name: 'trim-monaco',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    const names = UNUSED[/monaco-editor\/.*\/([^/]+)$/.exec(id)?.[1] ?? ''];
    return names?.replace(/\w+/g, 'export class $& {}');
  },
};
