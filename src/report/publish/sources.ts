import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../../../grammar/limits.ts';
import type { Source } from '../../../grammar/source.ts';
import { entity, html, type Markup } from './markup.ts';

// The files within a published page. Readers see them as they are, or else get them as a zip.

/** The latest. A page that shows its files is of version 1, and one that holds them as a zip of version 2. */
export const PAGE_VERSION = 2;

const MOST_UNZIPPED = { bytes: 20 * LIMITS.fileBytes, files: 1000 };

const exactly = (text: string): Markup => ({ markup: text.replace(/(?!\n)[&<>"\p{C}\p{Zl}\p{Zp}]/gu, entity) });

export const fileMarkup = ({ path, text }: Source): Markup =>
  html`<details><summary>${path}</summary><pre><code data-file="${exactly(path)}">${exactly(text)}</code></pre></details>\n`;

export function zipMarkup(files: readonly Source[]): Markup {
  // With a fixed date, the same work gives the same page.
  const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])), {
    level: 9,
    mtime: new Date(2000, 0),
  });
  return html`<p><a download="rules.zip" href="data:application/zip;base64,${btoa(strFromU8(zip, true))}">Save the files as a zip</a></p>\n`;
}

/** None, if it is damaged or would unpack to more than any draft holds. */
function unzipped(base64: string): Source[] {
  const room = { ...MOST_UNZIPPED };
  function filter({ originalSize }: { originalSize: number }): true {
    room.bytes -= originalSize;
    if (room.bytes < 0 || --room.files < 0) throw new RangeError();
    return true;
  }
  try {
    const files = unzipSync(strToU8(atob(base64), true), { filter });
    return Object.entries(files).map(([path, bytes]) => ({ path, text: strFromU8(bytes) }));
  } catch {
    return [];
  }
}

/** A browser that saves the page again writes these by name. */
const NAMED: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

const decoded = (text: string): string =>
  text.replace(/&(?:#(\d{1,7})|(amp|lt|gt|quot|nbsp));/g, (whole, code?: string, name?: string) =>
    name ? NAMED[name]! : Number(code) <= 0x10ffff ? String.fromCodePoint(Number(code)) : whole,
  );

/** The version of a published page's format, and its files. Any other text gives undefined. */
export function readPublished(page: string): { version: number; files: Source[] } | undefined {
  const version = /<meta name="poultice-page" content="(\d{1,9})">/.exec(page)?.[1];
  if (!version) return undefined;
  const zip = / href="data:application\/zip;base64,([^"]*)"/.exec(page)?.[1];
  if (zip) return { version: Number(version), files: unzipped(zip) };
  const found = page.matchAll(/<code data-file="([^"<]*)">([^<]*)<\/code>/g);
  return {
    version: Number(version),
    files: [...found].map(([, path, text]) => ({ path: decoded(path!), text: decoded(text!) })),
  };
}
