/** Longer than any link, even with its line breaks escaped. */
const MOST_READ = 128_000;

/** A fragment as it was sent. Chat programs add the sentence's punctuation to a link, and mail breaks it into lines. */
export function tidiedFragment(fragment: string): string {
  const text = fragment.slice(0, MOST_READ).replace(/^#|%20|%0[AD]|\s/gi, '');
  return text.replace(/[.,;:!?)=]{1,40}$/, '');
}
