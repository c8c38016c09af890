// Creates and updates the HTML of each kind of widget. Widget strings are only ever assigned as text.

/** @import { Widget } from "./types.js" */

const BUTTON_CONTENT = `<canvas aria-hidden="true"></canvas><svg viewBox="0 0 24 24" aria-hidden="true"><path/></svg>
  <span class="label"></span><b class="value"></b><small class="help"></small>`;
const GROUP_HTML = `<div><span class="label"></span><div class="children"></div></div>`;

/** @param {string} inputHtml */
const wrapInLabel = (inputHtml) => `<label><span class="label"></span>${inputHtml}<small class="help"></small></label>`;

/** @type {Record<string, (kind: Widget["kind"], isInHeader: boolean) => string>} */
const TEMPLATES = {
  heading: (_, isInHeader) => (isInHeader ? `<h1><span class="label"></span></h1>` : `<h2><span class="label"></span></h2>`),
  text: () => `<p><span class="label"></span> <b class="value"></b></p>`,
  illustration: () => `<figure><canvas aria-hidden="true"></canvas><figcaption class="label"></figcaption></figure>`,
  progress: () => wrapInLabel(`<progress max="100"></progress>`),
  button: () => `<button type="button">${BUTTON_CONTENT}</button>`,
  "touch-button": () => `<button type="button">${BUTTON_CONTENT}</button>`,
  file: ({ photo }) =>
    `<div><button type="button" class="button">${BUTTON_CONTENT}</button><input type="file" hidden ${photo ? 'accept="image/*"' : ""}></div>`,
  toggle: () => wrapInLabel(`<input type="checkbox" role="switch">`),
  slider: () => wrapInLabel(`<input type="range"><b class="value" aria-hidden="true"></b>`),
  "text-field": ({ multiline, numeric }) =>
    wrapInLabel(
      multiline
        ? `<textarea class="text-input" rows="4"></textarea>`
        : `<input class="text-input" autocomplete="off" spellcheck="false" enterkeyhint="done" inputmode="${numeric ? "numeric" : "text"}">`,
    ),
  select: () => wrapInLabel(`<select></select>`),
  color: () => `<label><input type="color"><span class="label"></span></label>`,
  disclosure: () => `<details><summary class="label"></summary><div class="children"></div></details>`,
};

/**
 * @param {Widget} widget
 * @param {boolean} isInHeader
 */
export function createElement({ kind, id }, isInHeader) {
  const template = document.createElement("template");
  template.innerHTML = TEMPLATES[kind.name]?.(kind, isInHeader) ?? GROUP_HTML;
  const element = document.adoptNode(/** @type {HTMLElement} */ (template.content.firstElementChild));
  if (id) element.dataset.id = id;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
export function updateElement(element, widget) {
  const { kind, label, style, checked } = widget;
  const content = kind.name === "file" ? /** @type {HTMLElement} */ (element.firstElementChild) : element;
  const modifiers = [widget.wide_only && "wide-only", widget.icon && "has-icon", widget.illustration && "has-illustration"];
  element.className = [kind.name, style, ...modifiers].filter(Boolean).join(" ");
  for (const field of /** @type {const} */ (["label", "value", "help"])) setText(content.querySelector(`:scope > .${field}`), widget[field]);
  content.querySelector(":scope > svg > path")?.setAttribute("d", widget.icon ?? "");
  if (content instanceof HTMLButtonElement) {
    content.title = style === "icon" ? label : "";
    content.ariaPressed = checked === null ? null : String(checked);
    // Unlike `disabled`, this does not remove the focus.
    content.ariaDisabled = widget.enabled ? null : "true";
  }
  if (kind.name === "card") element.style.setProperty("--accent", kind.accent);
  if (kind.name === "row") element.style.setProperty("--accent", widget.accent);
  const input = element.querySelector(":scope > :is(input:not([type=file]), select, textarea, progress)");
  if (input) setValue(/** @type {HTMLInputElement} */ (input), widget);
}

/**
 * Sets the text of `element` if it differs, which avoids a relayout otherwise.
 * @param {Element | null} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLInputElement} input
 * @param {Widget} widget
 */
function setValue(input, { kind, value, checked, is_invalid: isInvalid }) {
  input.ariaInvalid = isInvalid ? "true" : null;
  if (kind.name === "toggle") {
    input.checked = checked === true;
  } else if (kind.name === "slider") {
    Object.assign(input, { min: kind.min, max: kind.max, step: kind.step, value: kind.position, ariaValueText: value });
  } else if (kind.name === "select") {
    input.replaceChildren(...kind.options.map(([option, label]) => new Option(label, option, false, option === value)));
  } else if (kind.name === "progress" && !value) {
    input.removeAttribute("value");
  } else if (input.value !== value) {
    input.value = value;
  }
}
