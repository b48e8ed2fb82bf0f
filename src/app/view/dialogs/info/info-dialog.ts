import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { LONGEST_CAPTION } from '../../../core/exhibit';
import { brief } from '../../../core/numbers';
import { Refusal } from '../../../core/refusal';
import { fullNotation } from '../../../core/rules/suffix';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField } from '../form/field';

/** Shows what a file said about its pattern, and lets the user say it for their own. */
@Component({
  imports: [DialogForm, MatButton, MatFormField, MatInput, MatLabel, TextField],
  templateUrl: './info-dialog.html',
  styles: `
    dl {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 8px 20px;
      margin: 0;
    }
    dd {
      margin: 0;
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class InfoDialog extends Dialog<'info'> {
  protected readonly editing = signal(false);
  protected readonly name = new Field(this.data.info.name, (text) => text.trim());
  protected readonly author = new Field(this.data.info.author, (text) => text.trim());
  protected readonly caption = new Field(this.data.caption, (text) => {
    if (text.trim().length <= LONGEST_CAPTION) return text.trim();
    throw new Refusal(`Enter at most ${LONGEST_CAPTION} characters.`);
  });
  protected readonly comments = signal(this.data.info.comments.join('\n'));

  protected readonly facts = [
    ['Name', this.data.info.name || 'Untitled'],
    ['Author', this.data.info.author],
    ['Rule', fullNotation(this.data.rule, this.data.surface)],
    ['Edges', this.data.surface.edges],
    ['Generation', brief(this.data.generation, 60)],
    ['Population', brief(this.data.population, 60)],
    ['Caption', this.data.caption],
    ['Comments', this.comments()],
  ].filter(([, value]) => value !== '');

  protected edit(): void {
    this.editing.set(true);
    setTimeout(() => this.name.focus());
  }

  protected apply(): void {
    const comments = this.comments().trim() === '' ? [] : this.comments().trimEnd().split('\n');
    const info = { name: this.name.value(), author: this.author.value(), comments };
    this.finish(() => ({ info, caption: this.caption.value() }), this.caption);
  }
}
