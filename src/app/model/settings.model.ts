import { Injectable, type Signal, computed, signal } from '@angular/core';
import type { Colors } from '../core/display/palette';
import type { Pace } from '../core/exhibit';
import { SETTINGS_KEY, type Settings, loadSettings, storeSettings } from './storage/stored-settings';

export const LIGHT_COLORS: Colors = { background: '#ffffff', creature: '#17663f', grid: '#e1e7e3' };
export const DARK_COLORS: Colors = { background: '#0f1512', creature: '#6fdc9f', grid: '#222c27' };

/** The user's preferences, which survive a reload. */
@Injectable({ providedIn: 'root' })
export class SettingsModel {
  private readonly stored = signal(loadSettings());
  private readonly darkTheme = matchMedia('(prefers-color-scheme: dark)');
  private readonly dark = signal(this.darkTheme.matches);

  /** The pace that came with the pattern. It holds in place of the user's own, and is not kept as a preference. */
  readonly patternPace = signal<Pace | null>(null);
  readonly values: Signal<Settings> = computed(() => ({ ...this.stored(), ...this.patternPace() }));
  /** Colors being tried out, which are shown but not kept. */
  readonly trialColors = signal<Colors | null>(null);
  readonly themeColors: Signal<Colors> = computed(() => (this.dark() ? DARK_COLORS : LIGHT_COLORS));
  readonly colors: Signal<Colors> = computed(() => this.trialColors() ?? this.values().colors ?? this.themeColors());

  constructor() {
    this.darkTheme.addEventListener('change', ({ matches }) => this.dark.set(matches));
    // Another tab's choice of looks holds here too. Its pace would upset a run, and waits for a reload.
    addEventListener('storage', ({ key }) => {
      if (key === SETTINGS_KEY)
        this.stored.update(({ rate, stride, fullSpeed }) => ({ ...loadSettings(), rate, stride, fullSpeed }));
    });
  }

  /** Only what differs is stored, so that the rest stays as other tabs have set it. */
  update(changes: Partial<Settings>): void {
    const before = this.values();
    const differing = Object.fromEntries(
      Object.entries(changes).filter(([name, now]) => now !== before[name as keyof Settings]),
    );
    const { rate, stride, fullSpeed } = { ...before, ...changes };
    this.stored.update((stored) => ({ ...stored, ...differing }));
    this.patternPace.update((pace) => pace && { rate, stride, fullSpeed });
    storeSettings(differing);
  }
}
