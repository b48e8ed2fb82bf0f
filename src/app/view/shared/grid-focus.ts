/** The keys act on the grid, so it gets the focus back after a menu, a dialog or a click on a button. */
export function focusGrid(): void {
  document.getElementById('grid')?.focus({ preventScroll: true });
}
