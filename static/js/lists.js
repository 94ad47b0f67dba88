// Keeps the count on the preview's button true to the answers.
"use strict";

{
  const form = document.querySelector("#preview");
  const button = form.querySelector("#add");

  form.addEventListener("change", () => {
    let count = 0;
    for (const row of form.querySelectorAll(".listed > li")) {
      const name = row.querySelector("input:not([type])");
      const source = row.querySelector(":checked") ?? row;
      count += name && source === row ? Number(Boolean(name.value.trim())) : Number(source.dataset.adds);
    }
    const { none, one, many } = button.dataset;
    button.textContent = [none, one][count] ?? many.replace("#", count);
  });
}
