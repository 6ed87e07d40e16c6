// Comforts for teaching a form: keys, a search of the meanings, and dropping files.
"use strict";

on("keydown", "body", (_, event) => {
  const isTyping = event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  if (isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  const choices = all("[name=choice]");
  const choice = /^\d$/.test(event.key) && choices.at(event.key - 1);
  const link = all("[data-key]").find((each) => each.dataset.key === event.key.toLowerCase());
  if (!choice && !link) return;
  event.preventDefault();
  (choice || link).click();
  (choice?.value === "other" ? one("[data-find]") : choice || link).focus();
});

on("keydown", ".deciding select", (select, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  select.form.requestSubmit();
});

on("input", "[data-find]", (box) => {
  const words = box.value.toLowerCase().split(/\s+/);
  const options = [...box.form.elements.meaning.options];
  options.forEach((option) => (option.hidden = !words.every((word) => option.text.toLowerCase().includes(word))));
  all("optgroup", box.form).forEach((group) => (group.hidden = !one("option:not([hidden])", group)));
  const found = options.filter((option) => !option.hidden);
  box.form.elements.meaning.size = box.value ? 5 : 0;
  box.setCustomValidity(found.length ? "" : "No meaning has those words.");
  if (found.length) found[0].selected = true;
});

on("keydown", "[data-find]", (box, event) => event.key === "ArrowDown" && box.form.elements.meaning.focus());
on("change", "[name=choice], [name=meaning]", ({ form }) => one("[data-find]", form).setCustomValidity(""));

on("dragover", ".well", (well, event) => (event.preventDefault(), well.classList.add("is-over")));
on("dragleave", ".well", (well) => well.classList.remove("is-over"));
on("drop", ".well", (well, event) => {
  event.preventDefault();
  well.classList.remove("is-over");
  one("[type=file]", well).files = event.dataTransfer.files;
});
on("submit", ".teach", () => (one("[data-working]").hidden = false));

function showChosen() {
  const [chosen, pane] = [one(".leaves .chosen"), one(".leaves")];
  if (!chosen) return;
  const [own, around] = [chosen.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollBy(Math.max(0, own.right + 12 - around.right), own.top - around.top - around.height / 2);
}

all("[data-find]").forEach((box) => (box.parentElement.hidden = false));
showChosen();
