import { SCRIPT, TAG } from './names';

/** The HTML that plays a link's pattern in any page, with the script of the application that the link is to. */
export function snippetFor(link: URL): string {
  const script = new URL(SCRIPT, link).href.replaceAll('&', '&amp;');
  return `<script src="${script}" defer></script>\n<${TAG} autoplay code="${link.hash.slice(1)}"></${TAG}>\n`;
}
