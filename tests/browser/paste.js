// Evaluated in a frame of another engine by engines.py: builds the page that copy.js describes.
(async (copy) => {
  const [root, sheets] = JSON.parse(copy);
  for (const link of document.querySelectorAll("link")) {
    if (!sheets.some(([href]) => href === link.getAttribute("href"))) link.remove();
  }
  await Promise.all(sheets.map(([href, media]) => new Promise((onload, onerror) => {
    const known = document.querySelector(`link[href="${href}"]`);
    const link = Object.assign(known ?? document.createElement("link"), { media, onload, onerror });
    if (known) onload();
    else document.head.append(Object.assign(link, { rel: "stylesheet", href }));
  })));
  const scrolled = [];
  const dress = (element, attributes) => {
    for (const [name, value] of attributes) {
      if (name === "style") element.style.cssText = value;
      else element.setAttribute(name, value);
    }
  };
  const build = (node) => {
    if (typeof node === "string") return node;
    const element = document.createElementNS(node.space, node.tag);
    dress(element, node.attributes);
    element.append(...node.children.map(build));
    if (node.scroll.some(Boolean)) scrolled.push(() => element.scrollTo(...node.scroll));
    return Object.assign(element, node.state);
  };
  const html = document.documentElement;
  for (const name of html.getAttributeNames()) html.removeAttribute(name);
  dress(html, root.attributes);
  document.body.replaceWith(build(root.children.find((child) => child.tag === "body")));
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    dialog.removeAttribute("open");
    dialog.showModal();
  }
  scrollTo(...root.scroll);
  for (const scroll of scrolled) scroll();
});
