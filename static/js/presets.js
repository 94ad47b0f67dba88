// A time control's button fills in the two fields, and is lit while they match it.
(() => {
  const form = document.getElementById("inputs");
  const { minutes, increment } = form.elements;
  const presets = form.querySelectorAll("[name=preset]");

  function light() {
    const clock = `${minutes.value}+${increment.value}`;
    for (const preset of presets) preset.setAttribute("aria-pressed", preset.value === clock);
  }

  for (const preset of presets) {
    preset.type = "button";
    preset.addEventListener("click", () => {
      [minutes.value, increment.value] = preset.value.split("+");
      minutes.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
  form.addEventListener("input", light);
  light();
})();
