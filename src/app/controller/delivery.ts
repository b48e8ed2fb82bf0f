/** What a drop or the clipboard carries. It is copied out at once, as a `DataTransfer` empties after its event. */
export interface Delivery {
  readonly files: readonly File[];
  /** Alternative forms of the same thing, best first. */
  readonly texts: readonly string[];
}

export function deliveryOf(transfer: DataTransfer): Delivery {
  const texts = ['text/plain', 'text/uri-list', 'text/html'].map((type) => transfer.getData(type));
  return { files: [...transfer.files], texts: texts.filter((text) => text.trim() !== '') };
}
