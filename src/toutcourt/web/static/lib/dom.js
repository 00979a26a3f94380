// Views are functions from state to nodes. `patch` makes the page match them.

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} VNode */
/** @typedef {VNode | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {{node: Element | Text, props: Props}} Mounted */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["key", "ref", "value", "checked"]);

/** @type {WeakMap<Element, Map<string, Mounted>>} */
const mountedIn = new WeakMap();

/**
 * Props: `key`, `class` (string, array or object), `vars` (custom properties), `ref` (called once,
 * when the element is in the page), `on…` handlers, and attributes.
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {VNode}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children };
}

/** @param {Element} container @param {Child} nodes */
export function patch(container, nodes) {
  /** @type {(() => void)[]} */
  const refs = [];
  patchChildren(container, [nodes], refs);
  for (const ref of refs) ref();
}

/**
 * A child with no key is known by its place, counting those left out, so that a sibling that
 * comes and goes does not make it a different element.
 * @param {Child[]} children @param {string} path @param {Map<string, VNode | string>} found
 */
function identify(children, path, found) {
  children.forEach((child, index) => {
    if (child == null || typeof child === "boolean") return;
    const place = `${path}.${index}`;
    if (Array.isArray(child)) identify(child, place, found);
    else if (typeof child !== "object") found.set(place, String(child));
    else {
      const id = child.props.key == null ? place + child.tag : `${child.tag}#${child.props.key}`;
      found.set(found.has(id) ? id + place : id, child);
    }
  });
  return found;
}

/** @param {Element} parent @param {Child[]} children @param {(() => void)[]} refs */
function patchChildren(parent, children, refs) {
  const before = mountedIn.get(parent);
  if (!before && !children.length) return;
  const wanted = identify(children, "", new Map());
  /** @type {Map<string, Mounted>} */
  const after = new Map();
  mountedIn.set(parent, after);
  for (const [id, { node }] of before ?? []) if (!wanted.has(id)) node.remove();
  for (const [id, child] of wanted) {
    const mounted = before?.get(id) ?? create(parent, child, refs);
    update(mounted, child, refs);
    after.set(id, mounted);
  }
  arrange(parent, after);
}

/** Moving the focused element would blur it, so its siblings move round it instead.
 * @param {Element} parent @param {Map<string, Mounted>} children */
function arrange(parent, children) {
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const { node } of children.values()) {
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {VNode | string} child @param {(() => void)[]} refs @returns {Mounted} */
function create(parent, child, refs) {
  if (typeof child === "string") return { node: document.createTextNode(child), props: {} };
  const inSvg = parent.namespaceURI === SVG && parent.localName !== "foreignObject";
  const node =
    inSvg || child.tag === "svg"
      ? document.createElementNS(SVG, child.tag)
      : document.createElement(child.tag);
  if (child.props.ref) refs.push(() => child.props.ref(node));
  return { node, props: {} };
}

/** @param {Mounted} mounted @param {VNode | string} child @param {(() => void)[]} refs */
function update(mounted, child, refs) {
  if (typeof child === "string") {
    if (mounted.node.nodeValue !== child) mounted.node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (mounted.node);
  const old = mounted.props;
  const props = (mounted.props = { ...child.props });
  if ("class" in props) props.class = classNames(props.class) || null;
  for (const name in { ...old, ...props }) {
    if (props[name] === old[name] || LIVE.has(name)) continue;
    if (name === "vars") setVars(element, old.vars ?? {}, props.vars ?? {});
    else if (name.startsWith("on")) listen(mounted, name, old[name]);
    else setAttribute(element, name, props[name]);
  }
  patchChildren(element, child.children, refs);
  setFieldState(/** @type {HTMLInputElement} */ (element), props);
}

/** @type {WeakMap<Mounted, Set<string>>} */
const listening = new WeakMap();

/** One listener for good, which calls whatever handler the latest view gave.
 * @param {Mounted} mounted @param {string} name @param {unknown} previous */
function listen(mounted, name, previous) {
  if (previous) return;
  const names = listening.get(mounted) ?? new Set();
  if (names.has(name)) return;
  listening.set(mounted, names.add(name));
  mounted.node.addEventListener(name.slice(2), (event) => {
    if (mounted.props[name]) mounted.props[name](event);
  });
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
 * @param {HTMLInputElement} field @param {Props} props */
function setFieldState(field, { value, checked }) {
  if (checked !== undefined) field.checked = Boolean(checked);
  if (value == null || field.value === String(value)) return;
  if (field !== document.activeElement || field.localName === "select" || field.type === "range") field.value = value;
}

/** @param {unknown} value @returns {string} */
function classNames(value) {
  if (!value) return "";
  if (Array.isArray(value)) return value.map(classNames).filter(Boolean).join(" ");
  if (typeof value !== "object") return String(value);
  return classNames(Object.entries(value).map(([name, on]) => on && name));
}
