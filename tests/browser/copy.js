// Evaluated in Chromium by engines.py: the page's elements. Not as HTML, whose parser would rearrange some.
(() => {
  const copy = (node) =>
    node.data ?? {
      space: node.namespaceURI,
      tag: node.localName,
      attributes: [...node.attributes].map(({ name, value }) => [name, value]),
      state: node.matches("input, select, textarea") ? { value: node.value, checked: node.checked } : {},
      scroll: [node.scrollLeft, node.scrollTop],
      children: [...node.childNodes]
        .filter((child) => child instanceof Text || child.matches?.(":not(script, noscript, video, head)"))
        .map(copy),
    };
  const sheets = [...document.querySelectorAll("link[rel=stylesheet]")];
  const links = sheets.map(({ href, media }) => [new URL(href).pathname, media]);
  return JSON.stringify([copy(document.documentElement), links]);
});
