// The screens that only the static site has. A server's pages never load them.

/** Set on the site alone. @type {typeof import("../site/screens/index.js") | undefined} */
export let site;

export async function loadSiteScreens() {
  const screens = await import("../site/screens/index.js");
  await screens.mount();
  site = screens;
}
