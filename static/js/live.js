// Live pages: htmx polls, and the answer is merged into the page instead of replacing it,
// so that focus, open menus, typed text and scroll positions stay as they are.
"use strict";

window.morph = (() => {
  // Set by the reader or by other scripts, never by the server.
  const ownedHere = (element, name) =>
    (name === "open" && element.tagName === "DETAILS") || name.startsWith("data-local");

  function copyAttributes(shown, fresh) {
    for (const { name } of [...shown.attributes]) {
      if (!fresh.hasAttribute(name) && !ownedHere(shown, name)) shown.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (shown.getAttribute(name) !== value && !ownedHere(shown, name)) shown.setAttribute(name, value);
    }
  }

  function mergeChildren(shown, fresh) {
    const byId = new Map([...shown.children].filter((child) => child.id).map((child) => [child.id, child]));
    const staying = new Set([...fresh.children].map((child) => child.id));
    for (const [id, child] of byId) if (!staying.has(id)) child.remove();
    let cursor = shown.firstChild;
    for (const node of [...fresh.childNodes]) {
      // Text that is gone, if only a space, must not part an element from its twin.
      while (node.nodeType === Node.ELEMENT_NODE && cursor?.nodeType === Node.TEXT_NODE) {
        const gone = cursor;
        cursor = cursor.nextSibling;
        gone.remove();
      }
      const twin = node.id ? byId.get(node.id) : cursor && !cursor.id ? cursor : null;
      if (twin?.nodeName !== node.nodeName) {
        shown.insertBefore(node, cursor);
        continue;
      }
      if (twin === cursor) cursor = cursor.nextSibling;
      else shown.insertBefore(twin, cursor);
      merge(twin, node);
    }
    while (cursor) {
      const leftOver = cursor;
      cursor = cursor.nextSibling;
      leftOver.remove();
    }
  }

  function merge(shown, fresh) {
    if (shown.nodeType !== Node.ELEMENT_NODE) {
      if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
      return;
    }
    if (fresh.hasAttribute("data-as-shown")) return;
    // A slow poll must not undo a newer save.
    if (Number(fresh.dataset.revision) < Number(shown.dataset.revision)) return;
    copyAttributes(shown, fresh);
    mergeChildren(shown, fresh);
  }

  return (shown, fresh) => {
    const focused = document.activeElement;
    merge(shown, fresh);
    if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
    document.dispatchEvent(new Event("morphed"));
  };
})();

// Each child takes the place of the element of the same id, and the rest of the page stays.
function morphParts(holder) {
  for (const part of [...holder.children]) {
    const shown = document.getElementById(part.id);
    if (shown) window.morph(shown, part);
  }
}

htmx.defineExtension("morph", {
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    const fresh = fragment.firstElementChild;
    if (fresh?.hasAttribute("data-parts")) morphParts(fresh);
    else if (fresh) window.morph(target, fresh);
    return [target];
  },
});

window.live = (() => {
  const TOUCH_PAUSE_MS = 500;
  const SECOND_THOUGHTS_MS = 10_000;
  let stillUntil = 0;
  let failures = 0;
  const isPoll = (event) => event.detail.requestConfig?.elt.id === "poll";
  // The sign-in page of a venue's Wi-Fi answers "OK" too.
  const isOurs = (event) => event.detail.xhr.getResponseHeader("Tabia") !== null;
  const refresh = () => document.getElementById("poll") && htmx.trigger("#poll", "refresh");
  const holdStill = (ms) => (stillUntil = Math.max(stillUntil, performance.now() + ms));

  document.addEventListener("pointerdown", () => holdStill(TOUCH_PAUSE_MS));
  // Where a tapped row leaves its list, a correction must not find the next row in its place.
  document.addEventListener("submit", ({ target }) => {
    if (target.closest("[data-rows-leave]")) holdStill(SECOND_THOUGHTS_MS);
  });
  // The reader may have chosen another language since, on another page.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.parameters.shown !== undefined) detail.parameters.lang = document.documentElement.lang;
  });
  document.addEventListener("htmx:beforeRequest", (event) => {
    if (isPoll(event) && document.hidden && !("pollUnseen" in document.body.dataset)) event.preventDefault();
  });
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (!isOurs(event)) event.detail.shouldSwap = false;
    // Rows must not move under a finger. The page stays behind, so the next poll brings the news.
    if (isPoll(event) && performance.now() < stillUntil) event.detail.shouldSwap = false;
  });
  document.addEventListener("htmx:afterRequest", (event) => {
    const { xhr, successful } = event.detail;
    // What the page shows has been deleted, or is no longer this reader's.
    if (isPoll(event) && isOurs(event) && xhr.status === 404) return location.reload();
    // One poll that is lost or put off is no news, but any other lost request is.
    const busy = xhr.getResponseHeader("Tabia") === "busy";
    failures = successful && isOurs(event) && !busy ? 0 : failures + (isPoll(event) ? 1 : 2);
    document.getElementById("offline").hidden = failures < 2 || busy;
    document.getElementById("busy").hidden = failures < 2 || !busy;
  });
  document.addEventListener("visibilitychange", refresh);
  window.addEventListener("online", refresh);

  // Show the answer to a tap: the parts that it brings, or else the whole page afresh.
  async function show(answer) {
    morphParts(answer.body);
    const poll = document.getElementById("poll");
    if (answer.body.children.length || !poll) return;
    // htmx sends one request at a time for an element, so each has its own.
    const source = document.body.appendChild(document.createElement("template"));
    const asked = { source, target: "#live", select: "#live", swap: "morph" };
    // If this is lost, the next poll brings the news.
    await htmx.ajax("GET", poll.getAttribute("hx-get"), { ...asked, values: { shown: "behind" } }).catch(() => {});
    source.remove();
  }

  return { show };
})();
