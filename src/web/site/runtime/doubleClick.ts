/**
 * When the first click of a double-click removes what it pressed, such as a screen or a balloon, the
 * second would press or select whatever has come under the pointer. This drops it.
 */
export function guardDoubleClicks(): void {
  let pressed: Node | undefined;
  function filter(event: MouseEvent): void {
    if (event.detail < 2) {
      pressed = event.target as Node;
    } else if (pressed && !pressed.isConnected) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener("mousedown", filter, true);
  addEventListener("click", filter, true);
}
