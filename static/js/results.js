// Saving results. A tap is kept in this browser until the server has answered it, so it survives
// a dead connection and a reload. Sending one twice is harmless: it says what the result is.
"use strict";

{
  const RETRY_MS = 2000;
  const TIMEOUT_MS = 8000;
  const KEEP_MS = 12 * 60 * 60 * 1000;
  const PREFIX = "tabia-unsaved:";
  const KEYS = { 1: "10", 5: "==", "=": "==", 0: "01" };
  const alarm = document.getElementById("unsaved");
  const waiting = new Map(); // by the form's address: { result, seen, at, failure }
  const sending = new Set();

  const formAt = (address) => document.querySelector(`form[data-result][action="${address}"]`);

  function keep(address, tap) {
    if (tap) waiting.set(address, tap);
    else waiting.delete(address);
    try {
      if (tap) localStorage.setItem(PREFIX + address, JSON.stringify(tap));
      else localStorage.removeItem(PREFIX + address);
    } catch {
      // Without storage, the tap lasts as long as the page.
    }
    show(address);
  }

  function show(address) {
    const tap = waiting.get(address);
    alarm.hidden = ![...waiting.values()].some(({ failure }) => failure);
    const form = formAt(address);
    if (!form) return;
    for (const button of form.querySelectorAll(".results button")) {
      button.toggleAttribute("data-local-waiting", button.value === tap?.result);
    }
    form.toggleAttribute("data-local-waiting", Boolean(tap));
    const row = form.closest(".board");
    if (tap?.failure) row.dataset.localFailure = tap.failure;
    else delete row.dataset.localFailure;
  }

  async function send(address) {
    const tap = waiting.get(address);
    if (!tap || sending.has(address)) return;
    sending.add(address);
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
    let failure = alarm.dataset.row;
    try {
      const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
      const response = await fetch(address, {
        method: "POST",
        headers: { "HX-Request": "true" },
        body: new URLSearchParams({ csrfmiddlewaretoken, seen: tap.seen, result: tap.result }),
        redirect: "manual",
        signal: abort.signal,
      });
      if (response.ok) {
        answered(address, tap, await response.text(), response.headers.get("HX-Redirect"));
        failure = null;
      } else if (response.status < 500) {
        failure = alarm.dataset.refused;
      }
    } catch {
      // No answer: the failure stands.
    }
    clearTimeout(timer);
    sending.delete(address);
    if (failure) keep(address, { ...waiting.get(address), failure });
    else send(address);
  }

  function answered(address, tap, html, elsewhere) {
    const parts = [...new DOMParser().parseFromString(html, "text/html").body.children];
    const form = parts.find((part) => part.matches("form"));
    const later = waiting.get(address);
    const tappedAgain = later.result !== tap.result && form && !form.hasAttribute("data-held");
    keep(address, tappedAgain ? { ...later, seen: form.elements.seen.value, failure: null } : null);
    if (elsewhere) return location.assign(elsewhere);
    if (!formAt(address)) {
      // A tap from another round's page: show it there if it needs an answer.
      if (form.hasAttribute("data-held")) {
        keep(address, tap);
        location.assign(form.dataset.page);
      }
      return;
    }
    formAt(address).removeAttribute("data-held");
    for (const part of parts) window.morph(document.getElementById(part.id), part);
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches("[data-result]") || event.submitter.hasAttribute("formaction")) return;
    event.preventDefault();
    const address = form.getAttribute("action");
    const tap = { seen: form.elements.seen.value, ...waiting.get(address) };
    keep(address, { ...tap, result: event.submitter.value, at: Date.now() });
    send(address);
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
    const rows = [...document.querySelectorAll(".board[tabindex]")];
    const isOpen = (row) => !row.querySelector("[aria-pressed=true], .chosen, [data-local-waiting]");
    const selected = event.target.closest(".board");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      rows[selected ? rows.indexOf(selected) + step : 0]?.focus();
    } else if (KEYS[event.key] && !event.repeat) {
      const row = selected ?? rows.find(isOpen);
      row?.querySelector(`.results [value="${KEYS[event.key]}"]`).click();
      // With no board left to go to, nothing stays selected for a stray key to overwrite.
      row?.blur();
      rows.slice(rows.indexOf(row) + 1).find(isOpen)?.focus();
    }
  });

  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      const tap = JSON.parse(localStorage.getItem(key));
      const address = key.slice(PREFIX.length);
      if (Date.now() - tap.at > KEEP_MS) localStorage.removeItem(key);
      else if (address.startsWith(alarm.dataset.scope)) keep(address, tap);
    }
  } catch {
    // No storage, so nothing was kept.
  }
  const sendAll = () => [...waiting.keys()].forEach(send);
  sendAll();
  setInterval(sendAll, RETRY_MS);
  window.addEventListener("online", sendAll);
}
