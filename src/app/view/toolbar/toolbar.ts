import { BreakpointObserver } from '@angular/cdk/layout';
import { AsyncPipe } from '@angular/common';
import { ChangeDetectionStrategy, Component, type Signal, computed, inject, viewChildren } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatMenuTrigger } from '@angular/material/menu';
import { MatToolbar } from '@angular/material/toolbar';
import { map } from 'rxjs';
import { type Menu, unfolded } from '../../controller/command';
import { CommandTable } from '../../controller/command-table';
import { ControllerService } from '../../controller/controller.service';
import { EditController } from '../../controller/edit.controller';
import { ruleName, surfaceName } from '../../core/display/names';
import { MAX_RATE } from '../../core/exhibit';
import { brief } from '../../core/numbers';
import { EditorModel } from '../../model/editor.model';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { BackButton } from '../dialogs/back-button';
import { CommandButton, Runs } from '../shared/command-button';
import { focusGrid } from '../shared/grid-focus';
import { Icon } from '../shared/icon';
import { CommandMenu } from './command-menu';
import { Counter } from './counter';

/** Phones, upright or on their side. The same query as in `_breakpoints.scss`. */
const COMPACT = '(max-width: 759px), (max-width: 1059px) and (max-height: 450px)';
const WIDE = '(min-width: 1680px)';

/** The menus, the everyday actions, the rate, and the pattern's name, rule, surface and counters. */
@Component({
  selector: 'app-toolbar',
  imports: [AsyncPipe, CommandButton, CommandMenu, Counter, Icon, MatButton, MatMenuTrigger, MatToolbar, Runs],
  templateUrl: './toolbar.html',
  styleUrl: './toolbar.scss',
  host: { '(click)': 'closeOtherMenus($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Toolbar {
  private readonly triggers = viewChildren(MatMenuTrigger);
  private readonly back = inject(BackButton);
  private lastOpened: MatMenuTrigger | null = null;
  protected readonly simulation = inject(SimulationModel);
  protected readonly controller = inject(ControllerService);
  protected readonly table = inject(CommandTable);
  protected readonly settings = inject(SettingsModel).values;
  protected readonly editor = inject(EditorModel);
  private readonly edit = inject(EditController);

  protected readonly draw = { run: (): void => this.edit.useTool('draw') };
  protected readonly maxRate = MAX_RATE;
  protected readonly focusGrid = focusGrid;
  protected readonly menus = this.table.menus.map(unfolded);
  protected readonly foldedMenu: Menu = { label: 'Menu', groups: [this.table.menus] };
  protected readonly compact = matches(COMPACT);
  private readonly wide = matches(WIDE);
  protected readonly digits = computed(() => (this.wide() ? 15 : 7));

  protected readonly world = computed(() => {
    const { info, rule, surface } = this.simulation.status();
    const { named } = this.table;
    return [
      { text: info.name || 'Untitled', command: named.info },
      { text: ruleName(rule), command: named.rule },
      { text: surfaceName(surface), command: named.size },
    ];
  });

  protected readonly pace = computed(() => {
    const { rate, stride, fullSpeed } = this.settings();
    return fullSpeed ? 'Full speed' : `${rate}/s${stride > 1n ? ` × ${brief(stride, 4)}` : ''}`;
  });

  protected opened(trigger: MatMenuTrigger): void {
    this.lastOpened = trigger;
    for (const other of this.triggers()) if (other !== trigger) other.closeMenu();
    // On a phone, Back is how people close a menu.
    if (this.compact()) this.back.closes(this, () => trigger.closeMenu());
  }

  protected closed(trigger: MatMenuTrigger): void {
    if (trigger !== this.lastOpened) return;
    this.back.closes(this, null);
    focusGrid();
  }

  protected closeOtherMenus({ target }: Event): void {
    if (!(target instanceof Element && target.closest('[aria-haspopup]'))) this.lastOpened?.closeMenu();
  }
}

function matches(query: string): Signal<boolean> {
  const states = inject(BreakpointObserver).observe(query);
  return toSignal(states.pipe(map((state) => state.matches)), { requireSync: true });
}
