import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { from, map } from 'rxjs';
import { CommandTable } from '../../controller/command-table';
import { EditController } from '../../controller/edit.controller';
import { OpenController } from '../../controller/open.controller';
import { ViewController } from '../../controller/view.controller';
import { SimulationModel } from '../../model/simulation.model';
import { CommandButton, Runs } from '../shared/command-button';
import { LivePicture } from '../shared/live-picture';

/** What a first start says and offers, in a corner of the grid. */
@Component({
  selector: 'app-welcome',
  imports: [CommandButton, LivePicture, MatButton, Runs],
  template: `
    @if (tiles()) {
      <section class="card" aria-labelledby="welcome">
        <h2 id="welcome">Vivarium <span>Conway’s Game of Life</span></h2>
        <app-command-button icon="close" [command]="close" />
        <p>Four simple rules, and cells that seem alive. Press <b>Run</b>, or pick something to watch.</p>
        <div class="tiles">
          @for (tile of tiles(); track tile) {
            <button class="tile" [title]="tile.piece.caption" [appRuns]="tile">
              <canvas aria-hidden="true" [appLivePicture]="tile.piece"></canvas>
              {{ tile.piece.world.info.name }}
            </button>
          }
        </div>
        <div class="offers">
          <button matButton="filled" [appRuns]="named.tour">Take the tour</button>
          <button matButton="tonal" [appRuns]="drawOwn">Draw your own</button>
          <button matButton="tonal" [appRuns]="named.challenges">Challenges</button>
        </div>
      </section>
    }
  `,
  styleUrl: './welcome.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Welcome {
  private readonly opener = inject(OpenController);
  private readonly edit = inject(EditController);
  private readonly view = inject(ViewController);

  protected readonly named = inject(CommandTable).named;
  protected readonly drawOwn = { run: (): Promise<void> => this.edit.drawOwn() };
  protected readonly close = { label: 'Close the welcome', run: (): void => this.view.dismissWelcome() };
  protected readonly tiles = toSignal(
    from(inject(SimulationModel).welcomePieces()).pipe(
      map((pieces) =>
        pieces?.map((piece) => ({ piece, run: (): Promise<void> => this.opener.show(piece, { runs: true }) })),
      ),
    ),
  );
}
