/** Keeps what is typed while a dialog loads. Otherwise it would be lost, or act as the grid's keys. */
export class TypeAhead {
  private readonly listening = new AbortController();
  private text = '';
  private ending: string | null = null;
  private readonly escape = Promise.withResolvers<undefined>();

  /** The user gave up waiting. */
  readonly escaped = this.escape.promise;

  constructor() {
    addEventListener('keydown', (event) => this.keep(event), { capture: true, signal: this.listening.signal });
  }

  /** Types it into whatever takes the focus next. */
  deliverOnFocus(close: () => void): void {
    const deliver = (): void => {
      this.stop();
      const field = document.activeElement;
      if (this.ending === 'Escape') return close();
      if (!(field instanceof HTMLInputElement) || field.type !== 'text' || this.text === '') return;
      field.value = this.text;
      field.dispatchEvent(new Event('input'));
      if (this.ending === 'Enter') field.form?.requestSubmit();
    };
    addEventListener('focusin', () => queueMicrotask(deliver), { once: true, signal: this.listening.signal });
  }

  stop(): void {
    this.listening.abort();
  }

  private keep(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, repeat } = event;
    if (ctrlKey || metaKey || !/^(.|Backspace|Enter|Escape)$/u.test(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape') this.escape.resolve(undefined);
    if (repeat || this.ending) return;
    if (key === 'Enter' || key === 'Escape') this.ending = key;
    else this.text = key === 'Backspace' ? this.text.slice(0, -1) : this.text + key;
  }
}
