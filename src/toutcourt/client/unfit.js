// Tells a browser that cannot run the app so, and what to do instead.
// It is a classic script in ES3, with its own text, so that it works where nothing else does.

(function() {
  var NOTICES = [
    {
      lang: "fr",
      title: "Ce navigateur ne peut pas afficher Tout Court",
      lines: [
        "Mettez-le à jour, ou ouvrez cette adresse dans Chrome 108, Safari 16, Firefox 121 ou plus récent.",
        "Sur une télé\u00a0: branchez-y un ordinateur, ou diffusez-y l’écran d’un téléphone. "
        + "On peut aussi jouer sans télé."
      ]
    },
    {
      lang: "en",
      title: "This browser cannot show Tout Court",
      lines: [
        "Update it, or open this address in Chrome 108, Safari 16, Firefox 121 or later.",
        "On a TV: plug a computer into it, or cast a phone’s screen to it. You can also play without a TV."
      ]
    }
  ];

  /** Each of the three styles is the last that one engine learnt: Chromium, Safari, Firefox. */
  function isFit() {
    try {
      return (
        CSS.supports("height", "1dvh")
        && CSS.supports("container-type", "size")
        && CSS.supports("selector(:has(a))")
        && "noModule" in document.createElement("script")
        && typeof WebSocket === "function"
        && typeof HTMLDialogElement === "function"
        && typeof Intl.ListFormat === "function"
      );
    } catch (missing) {
      return false;
    }
  }

  /** @param {Element} parent @param {string} tag @param {string} [text] */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    if (text) element.appendChild(document.createTextNode(text));
    return element;
  }

  function tell() {
    if (document.getElementById("unfit")) return;
    var stalled = document.getElementById("stalled");
    if (stalled) document.body.removeChild(stalled);
    var page = add(document.body, "main");
    page.id = "unfit";
    for (var index = 0; index < NOTICES.length; index++) {
      var notice = NOTICES[index];
      var section = add(page, "div");
      section.lang = notice.lang;
      add(section, "h1", notice.title);
      for (var line = 0; line < notice.lines.length; line++) add(section, "p", notice.lines[line]);
    }
  }

  if (!isFit()) return tell();
  // An engine may have the styles and still fail to read the scripts.
  addEventListener("error", function(event) {
    if (event.error instanceof SyntaxError && !document.querySelector("#app > *")) tell();
  });
})();
