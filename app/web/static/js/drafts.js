// Keeps what was typed until the desk has taken it. For this tab only, since the next shift may use the same machine.
// A form is known by its package, address and hidden fields, or by its `data-draft`, which may be "off".
"use strict";

(() => {
  const keys = new WeakMap();
  const stored = (key) => JSON.parse(sessionStorage.getItem(key)) ?? {};
  const isBox = (field) => ["checkbox", "radio"].includes(field.type);
  const valueOf = (field) => (isBox(field) ? field.checked : field.value);

  function firstValueOf(field) {
    if (!field.options) return isBox(field) ? field.defaultChecked : field.defaultValue;
    return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
  }

  // A box is known by its value and never by its position, so a tick cannot move to another row.
  function fieldsOf(form) {
    const fields = new Map();
    for (const field of form.elements) {
      if (!field.matches("input, select, textarea") || !field.name || field.name === "person") continue;
      if (["hidden", "password", "file"].includes(field.type)) continue;
      let id = isBox(field) ? `${field.name}=${field.value}` : field.name;
      while (fields.has(id)) id += "+";
      fields.set(id, field);
    }
    return fields;
  }

  function keysOf(form) {
    const address = form.getAttribute("method") === "post" ? form.getAttribute("action") : location.href;
    const hidden = all("input[type=hidden]", form).map((field) => field.value);
    const subject = document.body.dataset.package;
    const own = JSON.stringify([subject, form.dataset.draft ?? [address, form.getAttribute("action"), hidden]]);
    // Only the reason follows a package to a later report: the rest was said of the earlier one.
    const reason = subject && JSON.stringify([subject, form.getAttribute("action")?.split("/").at(-1), "why"]);
    return { own, reason };
  }

  function keep(form) {
    if (!keys.has(form)) return;
    const { own, reason } = keys.get(form);
    const changed = [...fieldsOf(form)].filter(([, field]) => valueOf(field) !== firstValueOf(field));
    const draft = Object.fromEntries(changed.map(([id, field]) => [id, valueOf(field)]));
    sessionStorage.setItem(own, JSON.stringify(draft));
    if (reason) sessionStorage.setItem(reason, JSON.stringify({ why: draft.why }));
  }

  function restore(form) {
    keys.set(form, keysOf(form));
    // The browser would put values back by position.
    form.setAttribute("autocomplete", "off");
    const draft = { ...stored(keys.get(form).reason), ...stored(keys.get(form).own) };
    for (const [id, field] of fieldsOf(form)) {
      if (!Object.hasOwn(draft, id) || draft[id] === valueOf(field)) continue;
      field[isBox(field) ? "checked" : "value"] = draft[id];
      for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
      one("[data-restored]").hidden = false;
    }
  }

  function restoreAll() {
    all("input[name=person]").forEach((field) => (field.value ||= sessionStorage.getItem("person") ?? ""));
    all("form:not([data-draft=off])").filter((form) => !keys.has(form)).forEach(restore);
  }

  const forget = (formKeys) => Object.values(formKeys ?? {}).forEach((key) => sessionStorage.removeItem(key));
  const markSent = (form) => sessionStorage.setItem("sent", JSON.stringify(keys.get(form) ?? {}));

  // The form that was last sent was taken if it led straight to a page of the desk that is no refusal.
  const isTaken = one("[data-pulse]") && !("refused" in document.body.dataset);
  if (isTaken && performance.getEntriesByType("navigation")[0]?.type === "navigate") forget(stored("sent"));
  sessionStorage.removeItem("sent");
  if (!one("[data-restored]")) return;

  // After the page's own handlers, which may change other fields.
  for (const type of ["input", "change"]) addEventListener(type, ({ target }) => keep(target.form ?? target));
  on("input", "input[name=person]", (field) => {
    sessionStorage.setItem("person", field.value);
    for (const other of all("input[name=person]")) if (other !== field) other.value = field.value;
  });
  on("sending", "form", (form) => (form.matches("[action$=sign-out]") ? sessionStorage.clear() : markSent(form)));
  on("submit", "form:not([method=post])", markSent);
  on("click", "[data-discard]", () => {
    all("form").forEach((form) => forget(keys.get(form)));
    location.reload();
  });
  document.addEventListener("refreshed", restoreAll);
  restoreAll();
})();
