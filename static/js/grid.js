// The crosstable calculator's grid: mirror cells, marks on faulty cells, and pasted tables.
(() => {
  const form = document.getElementById("inputs");
  const paste = document.getElementById("paste");
  const RESULT = String.raw`(½|1/2|0?[.,]5|=|[10](?:[.,]0)?|\+|-)`;
  const RESULTS = new RegExp(String.raw`^${RESULT}(?:\s*[/;]?\s*${RESULT})?$`);
  const OPPOSITE = { 1: "0", 0: "1", "+": "-", "-": "+" };

  const position = (input) => /^r(\d+)-(\d+)$/.exec(input.name)?.slice(1).map(Number);
  const cell = (row, column) => form.querySelector(`[name="r${row}-${column}"]`);
  const opposite = (word) => (/[½25=]/.test(word) ? "½" : OPPOSITE[word[0]]);

  function mirrored(text) {
    const words = RESULTS.exec(text.trim())?.slice(1) ?? [];
    return words.filter(Boolean).map(opposite).join(" ");
  }

  form.addEventListener("input", ({ target }) => {
    if (target === paste) return;
    paste.value = ""; // or it would overrule this edit
    const [row, column] = position(target) ?? [];
    if (row !== column) cell(column, row).value = mirrored(target.value);
  });

  form.addEventListener("focusin", ({ target }) => {
    if (position(target)) target.select();
  });

  form.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    const [row, column] = position(event.target) ?? [];
    if (!step || !row) return;
    event.preventDefault();
    (cell(row + step, column) ?? cell(row + 2 * step, column))?.focus();
  });

  // A whole table dropped into one cell was meant for the box below.
  form.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (event.target === paste || !/\t.*\n.*\t/s.test(text)) return;
    event.preventDefault();
    paste.value = text;
    paste.dispatchEvent(new Event("input", { bubbles: true }));
  });

  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!detail.successful) return;
    const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
    const pasted = page.querySelector("#grid[data-pasted]");
    if (pasted && paste.value) document.getElementById("grid").replaceWith(pasted);
    const marked = new Set(page.querySelector("[data-marked]")?.dataset.marked.split(" "));
    for (const input of form.querySelectorAll("#grid td input")) {
      if (marked.has(input.name)) input.setAttribute("aria-invalid", "true");
      else input.removeAttribute("aria-invalid");
    }
  });
})();
