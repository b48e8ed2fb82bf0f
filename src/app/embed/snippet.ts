import { SCRIPT, TAG } from './names';

/** The HTML that plays a link's pattern in any page, with the script of the application that the link is to. */
export function snippetFor(link: URL): string {
  const script = new URL(SCRIPT, link).href.replaceAll('&', '&amp;');
  return `<script src="${script}" defer></script>\n<${TAG} autoplay code="${link.hash.slice(1)}"></${TAG}>\n`;
}

/** What to say once it is copied. */
export function adviceAt(hostname: string): string {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  return isLocal
    ? `Embed code copied. It loads ${SCRIPT} from this computer: to publish your page, put that script on your site.`
    : 'Embed code copied. Paste it into the HTML of any page.';
}
