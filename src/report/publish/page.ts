import type { Source } from '../../../grammar/source.ts';
import type { Review } from '../review/review-data.ts';
import { reviewLines, reviewMarkdown } from '../review/review-text.ts';
import {
  briefly,
  changeText,
  layerNotes,
  notesOf,
  onlyChanged,
  REMOVED,
  removalTexts,
  type Shown,
  type ShownSection,
  sectionsOf,
} from '../sheet/outline.ts';
import type { Noted, Sheet, SheetLine } from '../sheet/sheet-data.ts';
import { escaped, sheetMarkdown } from '../sheet/sheet-text.ts';
import { chartMarkup } from './chart.ts';
import { html, type Markup } from './markup.ts';
import { fileMarkup, zipMarkup } from './sources.ts';
import { STYLE } from './style.ts';

/** All that goes on a page for players, as plain data. */
export interface Publication {
  readonly sheet: Sheet;
  /** A game with no house rules has none. */
  readonly review?: Review;
  readonly files: readonly Source[];
}

const MOST_KILOBYTES = 300;
const MOST_SMALLER_CHANGES = 40;
const LEFT_OUT =
  'The game is too long for one page, so only the rules that are changed are here. A playground shows them all.';

const notes = (texts: readonly string[]): Markup[] => texts.map((text) => html`<p class="note">${text}</p>`);

const marks = ({ change }: Noted, sheet: Sheet): Markup | undefined =>
  change && html`<p class="mark">${changeText(change, sheet)}</p>`;

/** The lines of a step, with each indent as a list within the line above. */
function stepsMarkup(lines: readonly string[], isNested = false): Markup[] {
  const heads = lines.flatMap((line, place) => (line.startsWith(' ') && place > 0 ? [] : [place]));
  return heads.map((head, place) => {
    const under = lines.slice(head + 1, heads[place + 1]).map((line) => line.slice(2));
    const words = html`${lines[head]}${under.length > 0 && html`<ul>${stepsMarkup(under, true)}</ul>`}`;
    return isNested ? html`<li>${words}</li>` : lines.length > 1 ? html`<div>${words}</div>` : words;
  });
}

function lineMarkup(line: SheetLine, before: SheetLine | undefined, sheet: Sheet): Markup {
  const words = stepsMarkup(line.text.split('\n'));
  const label = line.label !== before?.label && html`<dt>${line.label}</dt>`;
  return html`${label}<dd>${line.change ? html`<ins>${words}</ins>` : words}${marks(line, sheet)}${notes(notesOf(line))}</dd>\n`;
}

function entryMarkup(entry: Shown, section: ShownSection, sheet: Sheet, isInner = false): Markup {
  const { title, lines, inner = [], change } = entry;
  const facts = briefly(entry, section);
  const heading = isInner ? html`<h5>${title}</h5>` : html`<h4>${title}</h4>`;
  return html`<article class="${[section.isTerse && 'terse', change && 'marked'].filter(Boolean).join(' ')}">${[
    section.isTerse ? html`<p><b>${title}</b>${facts && `: ${facts}`}</p>` : heading,
    marks(entry, sheet),
    notes(notesOf(entry)),
    facts === undefined &&
      lines.length > 0 &&
      html`<dl>${lines.map((line, place) => lineMarkup(line, lines[place - 1], sheet))}</dl>`,
    inner.map((each) => entryMarkup(each, section, sheet, true)),
  ]}</article>\n`;
}

const listMarkup = (heading: string, items: readonly (Markup | string)[]): Markup | false =>
  items.length > 0 && html`<h3>${heading}</h3><ul>${items.map((item) => html`<li>${item}</li>\n`)}</ul>`;

function rulesMarkup(sheet: Sheet): Markup {
  const [game, ...houseRules] = sheet.layers;
  return html`<section id="rules"><h2>The rules</h2>${[
    houseRules.map((layer) => [html`<p><b>House rule: ${layer.title}</b></p>`, notes(layerNotes(layer))]),
    houseRules.length > 0 && html`<p><b>The game: ${game!.title}</b></p>`,
    notes(layerNotes(game!)),
    listMarkup(REMOVED, removalTexts(sheet)),
    sectionsOf(sheet).map((section) => [
      html`<h3>${section.title}</h3>\n`,
      section.entries.map((entry) => entryMarkup(entry, section, sheet)),
    ]),
  ]}</section>`;
}

/** Backticks in a review's sentences mark names and code. */
const prose = (text: string): Markup =>
  html`${text.split('`').map((part, place) => (place % 2 ? html`<code>${part}</code>` : part))}`;

function verdictMarkup(review: Review): Markup {
  const lines = reviewLines(review);
  const smaller = review.changes.filter(({ leads }) => !leads);
  const more = smaller.length - MOST_SMALLER_CHANGES;
  const under = (heading: string): Markup[] =>
    lines
      .filter((line) => line.heading === heading)
      .map(
        ({ text, change }) => html`${prose([text, change?.forWhom ?? ''].join(' '))}${change && chartMarkup(change)}`,
      );
  return html`<section id="verdict"><h2>The verdict</h2><p class="verdict">${prose(review.verdict)}</p>${[
    [...new Set(lines.map(({ heading }) => heading))].map((heading) => listMarkup(heading, under(heading))),
    listMarkup('Smaller changes', [
      ...smaller.slice(0, MOST_SMALLER_CHANGES).map(({ text }) => prose(text)),
      ...(more > 0 ? [`And ${more} more.`] : []),
    ]),
  ]}<p class="note">${prose(review.covered)}</p></section>`;
}

const kilobytes = (text: string): number => new TextEncoder().encode(text).length / 1000;

/**
 * One page that needs nothing else: it has no script, and asks nothing of the network. To stay under 300 kB it zips the
 * files, and then leaves out the rules that are not changed. It never drops a file or a change. `warn` hears if rules
 * were left out, or if it is over all the same.
 */
export function publishedHtml(publication: Publication, warn?: (sentence: string) => void): string {
  const { sheet, files } = publication;
  const fits = (page: string): boolean => kilobytes(page) < MOST_KILOBYTES;
  const plain = pageOf(publication, 1, html`${files.map(fileMarkup)}`);
  if (fits(plain)) return plain;
  const zip = zipMarkup(files);
  const whole = pageOf(publication, 2, zip);
  if (fits(whole)) return whole;
  const brief = pageOf({ ...publication, sheet: onlyChanged(sheet) }, 2, zip, LEFT_OUT);
  const isBrief = sheet.layers.length > 1 && fits(brief);
  warn?.(
    isBrief
      ? `To stay under ${MOST_KILOBYTES} kB, the page shows only the rules that are changed. It holds all of your files.`
      : `The page is ${Math.ceil(kilobytes(whole))} kB, which is over the usual ${MOST_KILOBYTES}, since no rule or file is left out.`,
  );
  return isBrief ? brief : whole;
}

function pageOf({ sheet, review }: Publication, version: number, files: Markup, note?: string): string {
  const [game, ...houseRules] = sheet.layers.map(({ title }) => title);
  const title = houseRules.join(', ') || game;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="poultice-page" content="${version}">
<title>${title}</title>
<style>${{ markup: STYLE }}</style>
<header><h1>${title}</h1>${houseRules.length > 0 && html`<p>For ${game}</p>`}
<nav><a href="#rules">The rules</a> ${review && html`<a href="#verdict">The verdict</a>`} <a href="#sources">The files</a></nav>${note && notes([note])}</header>
<main>${rulesMarkup(sheet)}
${review && verdictMarkup(review)}
<section id="sources"><h2>The files</h2><p>Drop this page on a Poultice playground to go on from here.</p>
${files}</section></main>
</html>
`.markup;
}

/** The same, for a forum post or a wiki. Charts are tables there. */
export function publishedMarkdown({ sheet, review, files }: Publication): string {
  const fenced = files.map(({ path, text }) => {
    const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3));
    return `## ${escaped(path)}\n\n${fence}yaml\n${text.replace(/\r\n?/g, '\n').trimEnd()}\n${fence}\n`;
  });
  return [
    sheetMarkdown(sheet),
    ...(review ? [reviewMarkdown(review)] : []),
    ...(files.length > 0 ? ['# The files\n', ...fenced] : []),
  ].join('\n');
}
