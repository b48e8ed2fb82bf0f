import { decodeHTML } from 'entities/decode';
import { Refusal } from '../refusal';
import { tidied } from './text';

/** `[code]`, `[quote=name]` and their like, or Markdown's three backticks. */
const FORUM_TAG = /\[\/?(?:code|quote|pre|spoiler)(?:=[^\]\n]{0,80})?\]|```(?:[a-z]+$)?/gim;

const MAX_PAGE_LENGTH = 8 * 2 ** 20;

// While tags are taken out, a vertical tab stands for the edge of a block, and a form feed for <br>.
const HIDDEN = /<!--[^]*?(?:-->|$)|<(script|style|title)\b[^]*?(?:<\/\1>|$)/gi;
const BLOCK_EDGE = /<\/?(?:p|div|pre|textarea|code|tr|td|li|h\d|table|center|blockquote|body|dd|dt)\b[^<>]*>/gi;

/** The text that a browser would show for some HTML. It is only ever read as text. */
export function textOfHtml(html: string): string {
  if (html.length > MAX_PAGE_LENGTH)
    throw new Refusal('This is a web page past the limit of 8 MB, not a pattern file.');
  const text = html
    .replace(HIDDEN, '')
    .replace(BLOCK_EDGE, '\v')
    .replace(/<br\b[^<>]*>/gi, '\f')
    .replace(/<[a-z/!?][^<>]*>/gi, '')
    .replace(/\n?\v[\v\n]*/g, '\n')
    .replace(/\f\n?/g, '\n');
  return tidied(decodeHTML(text));
}

/** The text without what forums and chats put around a pattern, such as `[code]`. */
export function withoutForumTags(text: string): string {
  return text.replace(FORUM_TAG, '');
}
