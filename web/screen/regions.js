// The static elements of the document, and queries on their controls.

/** @param {string} id */
export const getRegion = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const board = /** @type {HTMLCanvasElement} */ (getRegion("board"));
export const dialog = /** @type {HTMLDialogElement} */ (getRegion("dialog"));

/**
 * Equivalent to `checkVisibility`, which iOS 16 lacks.
 * @param {Element | null} element
 */
export function isVisible(element) {
  if (!element?.getClientRects().length || element.closest("details:not([open]) > .children")) return false;
  return getComputedStyle(element).visibility === "visible";
}

/** Returns the controls that can currently receive the focus, in document order. */
export function findFocusableControls() {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    (dialog.open ? dialog : document).querySelectorAll("button, input:not([hidden]), select, textarea, summary")
  );
  return [...controls].filter(isVisible);
}

/** Returns the card's primary button, such as New game, unless a dialog covers it. */
export function findDefaultButton() {
  return /** @type {HTMLElement | null} */ (dialog.open ? null : getRegion("card").querySelector("button.primary"));
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export const isTextField = (target) => target instanceof Element && target.matches(".text-input");

/** Removes the focus from a text field, which fires `change` synchronously if its text was edited. */
export function commitTextField() {
  if (isTextField(document.activeElement)) document.activeElement.blur();
}
