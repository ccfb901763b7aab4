// The words may be a stranger's, and shells differ on quoting.
const BARE = /^[\p{L}\p{N}\p{M}_./:=-]+$/u;
/** No shell obeys these within double quotes. */
const INERT = /^[\p{L}\p{N}\p{M}_./:= @+*(),'-]+$/u;

/** Any other sign goes by its bytes, which bash and zsh read, and which are harmless in a shell that does not. */
export function shellWord(word: string): string {
  if (INERT.test(word)) return BARE.test(word) ? word : `"${word}"`;
  const bytesOf = (sign: string): string =>
    [...new TextEncoder().encode(sign)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
  return `$'${[...word].map((sign) => (BARE.test(sign) ? sign : bytesOf(sign))).join('')}'`;
}
