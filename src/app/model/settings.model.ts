import { Injectable, type Signal, computed, signal } from '@angular/core';
import { type Colors, type Palette, paletteOf } from '../core/display/palette';
import { type Settings, loadSettings, storeSettings } from './storage/stored-settings';

export const LIGHT_COLORS: Colors = { background: '#ffffff', creature: '#17663f', grid: '#e1e7e3' };
export const DARK_COLORS: Colors = { background: '#0f1512', creature: '#6fdc9f', grid: '#222c27' };

/** The user's preferences, which survive a reload. */
@Injectable({ providedIn: 'root' })
export class SettingsModel {
  private readonly stored = signal(loadSettings());
  private readonly darkTheme = matchMedia('(prefers-color-scheme: dark)');
  private readonly dark = signal(this.darkTheme.matches);

  readonly values: Signal<Settings> = this.stored.asReadonly();
  /** Colors being tried out, which are shown but not kept. */
  readonly trialColors = signal<Colors | null>(null);
  readonly themeColors: Signal<Colors> = computed(() => (this.dark() ? DARK_COLORS : LIGHT_COLORS));
  readonly colors: Signal<Colors> = computed(() => this.trialColors() ?? this.values().colors ?? this.themeColors());
  readonly palette: Signal<Palette> = computed(() => paletteOf(this.colors()));

  constructor() {
    this.darkTheme.addEventListener('change', ({ matches }) => this.dark.set(matches));
  }

  update(changes: Partial<Settings>): void {
    this.stored.update((settings) => ({ ...settings, ...changes }));
    storeSettings(changes);
  }
}
