// Views are functions from state to nodes. `patch` makes the page match them.

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[], view: (() => VNode) | null}} VNode */
/** @typedef {VNode | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * What is in the page, remembered so that an unchanged node costs no call to the browser.
 * @typedef {object} Mounted
 * @property {Element | Text} node
 * @property {string} tag  Empty for text.
 * @property {string | number} id  Its key as a string, or else its place as a number.
 * @property {string} text  Its words, or an element's classes.
 * @property {Props} props
 * @property {Mounted[]} children
 */

const SVG = "http://www.w3.org/2000/svg";
const NO_ATTRIBUTE = new Set(["key", "ref", "class", "value", "checked"]);
const PLACES_A_LIST = 256;
/** @type {Props} */
const NO_PROPS = {};

/** @type {WeakMap<Element, Mounted>} */
const roots = new WeakMap();
/** @type {Map<Mounted, () => VNode>} */
const lagging = new Map();
/** @type {(() => void)[]} */
const refs = [];

/**
 * Props: `key`, `class` (string, array or object), `vars` (custom properties), `ref` (called once,
 * when the element is in the page), `on…` handlers, and attributes.
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {VNode}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? NO_PROPS, children, view: null };
}

/**
 * A `div` that, once it is in the page, `patch` leaves for `patchNextPart`: on a slow phone a whole
 * table does not fit in one frame. A field or a button must never be a frame behind, so keep them out.
 * @param {() => VNode} view
 * @returns {VNode}
 */
export function part(view) {
  return { tag: "div", props: NO_PROPS, children: [], view };
}

/** @param {Element} container @param {Child} nodes */
export function patch(container, nodes) {
  const root = roots.get(container) ?? mount(container, container.localName, 0);
  roots.set(container, root);
  patchChildren(root, [nodes]);
  callRefs();
}

export function partsAreLagging() {
  return lagging.size > 0;
}

/** Bring the part that has waited longest up to date. */
export function patchNextPart() {
  const [next] = lagging;
  if (!next) return;
  const [mounted, view] = next;
  lagging.delete(mounted);
  if (mounted.node.isConnected) update(mounted, view());
  callRefs();
}

function callRefs() {
  for (const ref of refs.splice(0)) ref();
}

/** @param {Mounted["node"]} node @param {string} tag @param {Mounted["id"]} id @returns {Mounted} */
function mount(node, tag, id) {
  return { node, tag, id, text: "", props: NO_PROPS, children: [] };
}

/** @param {Mounted} parent @param {Child[]} children */
function patchChildren(parent, children) {
  const before = parent.children;
  /** @type {Mounted[]} */
  const after = (parent.children = []);
  const same = matchChildren(parent, before, children, 0);
  if (same && after.length === before.length) return;
  if (anyDisplaced(parent, before)) reclaim(parent, before);
  const kept = new Set(after);
  for (const mounted of before) if (!kept.has(mounted)) mounted.node.remove();
  arrange(parent);
}

/** A page translator puts nodes of its own in the place of text. @param {Mounted} parent @param {Mounted[]} children */
function anyDisplaced(parent, children) {
  return children.some(({ node }) => node.parentNode !== parent.node);
}

/** Put our own words back, to be translated afresh. @param {Mounted} parent @param {Mounted[]} children */
function reclaim(parent, children) {
  // New text nodes, since a translator may pass over those that it has seen.
  for (const mounted of children) if (!mounted.tag) mounted.node = new Text(mounted.text);
  const ours = new Set(children.map(({ node }) => /** @type {Node} */ (node)));
  for (const node of [...parent.node.childNodes]) if (!ours.has(node)) node.remove();
}

/**
 * A child with no key is known by its place, counting those left out, so that a sibling that
 * comes and goes does not make it a different element.
 * @param {Mounted} parent @param {Mounted[]} before @param {Child[]} children @param {number} listPlace
 * @returns {boolean} Whether each one was already where it belongs.
 */
function matchChildren(parent, before, children, listPlace) {
  const after = parent.children;
  let same = true;
  for (let index = 0; index < children.length; index++) {
    const child = children[index];
    if (child == null || typeof child === "boolean") continue;
    const place = listPlace * PLACES_A_LIST + index + 1;
    if (Array.isArray(child)) {
      same = matchChildren(parent, before, child, place) && same;
      continue;
    }
    const isText = typeof child !== "object";
    const tag = isText ? "" : child.tag;
    const id = isText || child.props.key == null ? place : String(child.props.key);
    /** @type {Mounted | undefined} */
    let mounted = before[after.length];
    if (mounted?.id !== id || mounted.tag !== tag) {
      same = false;
      mounted = find(before, tag, id);
    }
    // Two siblings with one key must not share an element.
    if (mounted && (typeof id === "string" || !same) && after.includes(mounted)) [same, mounted] = [false, undefined];
    if (isText) {
      const changed = writeText(mounted ??= mount(new Text(), tag, id), String(child));
      if (changed && same) same = !anyDisplaced(parent, before);
    } else if (!mounted) mounted = create(parent, child.view?.() ?? child, id);
    else if (child.view) lagging.set(mounted, child.view);
    else update(mounted, child);
    after.push(mounted);
  }
  return same;
}

/** @param {Mounted[]} siblings @param {string} tag @param {Mounted["id"]} id */
function find(siblings, tag, id) {
  return siblings.find((mounted) => mounted.id === id && mounted.tag === tag);
}

/** Moving the focused element would blur it, so its siblings move round it instead. @param {Mounted} parent */
function arrange({ node: parent, children }) {
  const focused = parent.isConnected ? document.activeElement : null;
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const { node } of children) {
    if (node === next || (focused && node.contains(focused))) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Mounted} parent @param {VNode} child @param {Mounted["id"]} id */
function create(parent, child, id) {
  const { tag, props } = child;
  const inSvg = tag === "svg" || parent.node instanceof SVGElement;
  const mounted = mount(inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag), tag, id);
  if (props.ref) refs.push(() => props.ref(mounted.node));
  update(mounted, child);
  return mounted;
}

/** @param {Mounted} mounted @param {string} text @returns {boolean} Whether it changed. */
function writeText(mounted, text) {
  if (mounted.text === text) return false;
  mounted.node.nodeValue = mounted.text = text;
  return true;
}

/** @param {Mounted} mounted @param {VNode} child */
function update(mounted, { props, children }) {
  const element = /** @type {HTMLInputElement} */ (mounted.node);
  const old = mounted.props;
  mounted.props = props;
  lagging.delete(mounted);
  const classes = classNames(props.class);
  if (classes !== mounted.text) setAttribute(element, "class", (mounted.text = classes) || null);
  for (const name in props) if (props[name] !== old[name]) setProp(mounted, name, old[name]);
  for (const name in old) if (!(name in props)) setProp(mounted, name, old[name]);
  if (children.length || mounted.children.length) patchChildren(mounted, children);
  if (props.checked !== undefined) element.checked = Boolean(props.checked);
  if (props.value != null) setValue(element, String(props.value));
}

/** @param {Mounted} mounted @param {string} name @param {any} previous */
function setProp(mounted, name, previous) {
  if (NO_ATTRIBUTE.has(name)) return;
  const element = /** @type {HTMLElement} */ (mounted.node);
  const value = mounted.props[name];
  if (name === "vars") setVars(element, previous ?? NO_PROPS, value ?? NO_PROPS);
  else if (!name.startsWith("on")) setAttribute(element, name, value);
  else if (value && !previous) listen(mounted, name);
}

/** @type {WeakMap<EventTarget, Mounted>} */
const listeners = new WeakMap();

/** Adding the same listener again does nothing. @param {Mounted} mounted @param {string} name */
function listen(mounted, name) {
  listeners.set(mounted.node, mounted);
  mounted.node.addEventListener(name.slice(2), callLatestHandler);
}

/** @param {Event} event */
function callLatestHandler(event) {
  const handler = event.currentTarget && listeners.get(event.currentTarget)?.props[`on${event.type}`];
  if (handler) handler(event);
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const spelt = name.startsWith("aria-") || name === "spellcheck" || name === "draggable";
  if (value == null || (value === false && !spelt)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelt ? "" : String(value));
}

/** The Content-Security-Policy forbids style attributes, but not this.
 * @param {HTMLElement} element @param {Props} old @param {Props} vars */
function setVars(element, old, vars) {
  for (const name in { ...old, ...vars }) {
    if (vars[name] !== old[name]) element.style.setProperty(name, String(vars[name] ?? ""));
  }
}

/** Writing to a field while a keyboard is composing in it repeats or loses letters.
 * @param {HTMLInputElement} field @param {string} value */
function setValue(field, value) {
  if (field.value === value) return;
  if (field !== document.activeElement || field.localName === "select" || field.type === "range") field.value = value;
}

/** @param {any} value @returns {string} */
function classNames(value) {
  if (!value) return "";
  if (typeof value !== "object") return String(value);
  let names = "";
  if (Array.isArray(value)) { for (const each of value) names = joined(names, classNames(each)); }
  else for (const name in value) if (value[name]) names = joined(names, name);
  return names;
}

/** @param {string} first @param {string} second */
function joined(first, second) {
  return first && second ? `${first} ${second}` : first || second;
}
