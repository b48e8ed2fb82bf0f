import type { Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { of, switchMap, timer } from 'rxjs';

/** The whole seconds for which a signal has had its present value, or 0 while that is falsy. */
export function secondsWhile(condition: Signal<unknown>): Signal<number> {
  const seconds = toObservable(condition).pipe(switchMap((holds) => (holds ? timer(0, 1000) : of(0))));
  return toSignal(seconds, { initialValue: 0 });
}
