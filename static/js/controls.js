// Small comforts. Every page works without them.
"use strict";

{
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  function filter(input) {
    const words = folded(input.value).split(/\s+/);
    for (const item of document.querySelectorAll(`${input.dataset.filter} [data-search]`)) {
      const text = `${item.dataset.search} ${folded(item.textContent)}`;
      item.toggleAttribute("data-local-hidden", !words.every((word) => text.includes(word)));
    }
  }

  function copy(button) {
    button.closest(".copy").querySelector("input, textarea").select();
    // The clipboard API is withheld on plain HTTP, which is what a hall's network has.
    if (!document.execCommand("copy") || button.dataset.localLabel) return;
    button.dataset.localLabel = button.textContent;
    button.textContent = button.dataset.copy;
    setTimeout(() => {
      button.textContent = button.dataset.localLabel;
      delete button.dataset.localLabel;
    }, 1500);
  }

  function closeMenus(except) {
    for (const menu of document.querySelectorAll(".menu[open]")) if (menu !== except) menu.open = false;
  }

  document.addEventListener("input", ({ target }) => target.dataset.filter && filter(target));
  document.addEventListener("morphed", () => document.querySelectorAll("[data-filter]").forEach(filter));
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-copy]")) copy(target);
    closeMenus(target.closest("summary")?.parentElement);
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape") return;
    target.closest(".menu")?.querySelector("summary").focus();
    closeMenus();
  });
  for (const current of document.querySelectorAll(".pills [aria-current], .tabs [aria-current]")) {
    const strip = current.parentElement;
    strip.scrollLeft = current.offsetLeft - strip.offsetLeft - strip.clientWidth / 2;
  }
}
