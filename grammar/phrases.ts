// Turns of phrase that every stage's wording shares.

/** `a, b and c` */
export const listOf = (items: readonly string[], joiner: 'and' | 'or'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}` : (items[0] ?? '');

/** A name as words. */
export const spaced = (name: string): string => name.replaceAll('_', ' ');

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

type Titled = { readonly name: string; readonly title?: string | undefined };

export const titleOf = ({ title, name }: Titled): string => title ?? spaced(name);

/** The same, fit to begin a line. */
export const headingOf = ({ title, name }: Titled): string => title ?? capitalised(spaced(name));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
