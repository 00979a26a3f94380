// Evaluated in a page by checks.py: what a player would see wrong with its layout.
// Mark with data-overlay what is meant to lie over other things, and with data-scrolls what may scroll.
(({ tv, mayScroll }) => {
  const SLACK = 2;
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button]";
  const problems = new Set();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const name = (element) => {
    const words = (element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 30);
    return `${[element.localName, ...element.classList].join(".")} "${words}"`;
  };
  const lineage = (
    element,
  ) => (element && element !== document.body ? [element, ...lineage(element.parentElement)] : []);
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: !element.matches(".covering") })
    && !element.closest("#effects, .toasts, [inert], noscript, option")
    && !lineage(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  const pastSides = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const pastEnds = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  /** The part that shows. Only scrolling or an ellipsis may hide the rest. */
  function visiblePart(element, box, frames) {
    let scrolled = false;
    for (const frame of frames) {
      const style = getComputedStyle(frame);
      const edges = frame.getBoundingClientRect();
      if (style.overflowX !== "visible" && !(frame instanceof SVGElement)) {
        const scrolls = /auto|scroll/.test(style.overflowY + style.overflowX);
        const elides = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
        const cutAcross = pastSides(box, edges) && !elides && !frame.matches("[data-scrolls]");
        const cutShort = pastEnds(box, edges) && !elides && !scrolls;
        if (!scrolled && (cutAcross || cutShort)) problems.add(`${name(element)} is cut off by ${name(frame)}`);
        box = common(box, edges);
        scrolled ||= scrolls;
        if (!solid(box)) return null;
      }
      if (style.position === "fixed") break;
    }
    if (pastSides(box, { left: 0, right: innerWidth })) problems.add(`${name(element)} is off the screen`);
    return box;
  }

  const things = [];
  for (const element of [...root.querySelectorAll(CONTROLS)].filter(shown)) {
    const target = (element.matches("[type=radio], [type=checkbox], .covering") && element.closest("label")) || element;
    const edges = target.getBoundingClientRect();
    if (element.matches("a") && getComputedStyle(element).display === "inline") continue;
    if (Math.min(edges.width, edges.height) < 43.5) {
      problems.add(`${name(target)} is a small target: ${Math.round(edges.width)}×${Math.round(edges.height)}`);
    }
    things.push({ element: target, isControl: true, box: visiblePart(target, edges, lineage(target.parentElement)) });
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !shown(element)) continue;
    const matrix = element.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (tv && size < 27.9) problems.add(`${name(element)} is too small for a TV: ${size.toFixed(1)} px`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const [middle, half] = [line.top + line.height / 2, Math.min(size * 0.33, line.height / 2)];
      const letters = { left: line.left, right: line.right, top: middle - half, bottom: middle + half };
      const box = visiblePart(element, letters, lineage(element));
      const holder = element.closest("button, .button, .card, [data-overlay], [data-scrolls]");
      const edges = holder?.getBoundingClientRect();
      if (box && holder && (pastSides(box, edges) || pastEnds(box, edges))) {
        problems.add(`${name(element)} spills out of ${name(holder)}`);
      }
      things.push({ element, node, box });
    }
  }

  for (const pile of [...root.querySelectorAll(".character .pile")].filter(shown)) {
    const card = pile.closest(".character");
    const [box, edges] = [pile.getBoundingClientRect(), card.getBoundingClientRect()];
    if (pastSides(box, edges) || pastEnds(box, edges)) problems.add(`${name(pile)} spills out of ${name(card)}`);
  }

  // With large text, Versailles' board scrolls behind its dock, and the dock behind its buttons.
  const layers = mayScroll ? "[data-overlay], .dock, .dock .commands" : "[data-overlay]";
  const seen = things.filter(({ box }) => box).map((thing) => ({
    ...thing,
    layer: thing.element.closest(layers),
  }));
  const holds = (a, b) => a.isControl && a.element.contains(b.element);
  seen.forEach((a, index) => {
    for (const b of seen.slice(index + 1)) {
      if (a.layer !== b.layer || holds(a, b) || holds(b, a) || (a.node && a.node === b.node)) continue;
      if (solid(common(a.box, b.box))) problems.add(`${name(a.element)} overlaps ${name(b.element)}`);
    }
  });

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) problems.add("the page scrolls sideways");
  if (!mayScroll && (tv || document.querySelector(".table"))) {
    if (page.scrollHeight > innerHeight) problems.add("the page scrolls during play");
    for (const element of document.querySelectorAll(".stage, .stage *:not([data-scrolls])")) {
      const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
      if (scrolls && element.scrollHeight > element.clientHeight + SLACK)
        problems.add(`${name(element)} scrolls during play`);
    }
  }
  return [...problems];
});
