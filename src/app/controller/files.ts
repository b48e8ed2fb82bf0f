/** Long enough for the browser to have begun the download. */
const URL_LIFETIME_MS = 60_000;

/** Lets the user choose files of any kind, since formats are told by content. */
export function pickFiles({ multiple }: { multiple: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true, multiple });
  // Safari on iOS forgets an input that is not in the document.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = (): void => {
      input.remove();
      resolve([...(input.files ?? [])]);
    };
    input.click();
  });
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}
