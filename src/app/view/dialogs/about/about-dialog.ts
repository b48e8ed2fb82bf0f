import { ChangeDetectionStrategy, Component } from '@angular/core';
import { version } from '../../../../../package.json';
import { DialogForm } from '../form/dialog';

@Component({
  imports: [DialogForm],
  template: `
    <app-dialog-form heading="About Vivarium" [action]="null">
      <p>Vivarium {{ version }} plays John Conway's Game of Life. It is free software under the MIT license.</p>
      <p>Everything runs on this device, and nothing that you draw or open leaves it unless you share it.</p>
      <p>
        The library comes from Stephen Silver's Life Lexicon (CC BY-SA 3.0). The unbounded plane runs on Bill Gosper's
        HashLife algorithm. Rules, edges and files are spelled as in Golly.
      </p>
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class AboutDialog {
  protected readonly version = version;
}
