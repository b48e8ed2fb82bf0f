/** What a drop or the clipboard carries. It is copied out at once, as a `DataTransfer` empties after its event. */
export interface Delivery {
  readonly files: readonly File[];
  /** Alternative forms of the same thing, best first. */
  readonly texts: readonly string[];
  readonly folders?: readonly FileSystemEntry[];
}

/** An address alone, or as a `text/uri-list` has it, after comment lines. */
const ADDRESS = /^\s*(?:# .*[\r\n]\s*){0,5}((?:https?:\/\/|www\.)\S+)\s*$/i;

/** Not just any `image/`, since some systems call an `.rle` file that. */
const PICTURE_TYPE = /^image\/(?:png|jpeg|gif|webp|avif|bmp|heic|tiff)$/;

export function addressIn(texts: readonly string[]): string | undefined {
  return texts.map((text) => ADDRESS.exec(text)?.[1]).find(Boolean);
}

/**
 * The picture that was delivered, unless it only comes along with something else: a thumbnail with the link around it,
 * or a spreadsheet's picture of the rows that were copied.
 */
export function pictureIn({ files, texts }: Delivery): File | undefined {
  const isPicture = PICTURE_TYPE.test(files.at(0)?.type ?? '');
  const address = addressIn(texts);
  const leadsElsewhere = address !== undefined && !/\.(?:png|jpe?g|gif|webp|avif|bmp)(?:\?|$)/i.test(address);
  const hasRows = texts.some((text) => !/^\s*(?:<|file:|https?:)/.test(text) && /[\t\n]/.test(text.trim()));
  return isPicture && !leadsElsewhere && !hasRows ? files[0] : undefined;
}

export function deliveryOf(transfer: DataTransfer): Delivery {
  const texts = ['text/plain', 'text/uri-list', 'text/html'].map((type) => transfer.getData(type));
  const folders = [...transfer.items]
    .flatMap((item) => item.webkitGetAsEntry() ?? [])
    .filter((entry) => entry.isDirectory);
  return { files: [...transfer.files], texts: texts.filter((text) => text.trim() !== ''), folders };
}

/** The files in a folder and in all folders within it, less hidden ones and those that cannot be read. */
export async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile) {
    return new Promise((resolve) =>
      (entry as FileSystemFileEntry).file(
        (file) => resolve([file]),
        () => resolve([]),
      ),
    );
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[][] = [];
  // A reader gives a folder in several batches, and then an empty one.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesIn))));
  }
}
