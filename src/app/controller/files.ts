/** Long enough for the browser to have begun the download. */
const URL_LIFETIME_MS = 60_000;

/** Lets the user choose a file of any kind, since formats are told by content. */
export function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari on iOS forgets an input that is not in the document.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = (): void => {
      input.remove();
      resolve(input.files?.[0]);
    };
    input.click();
  });
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}
